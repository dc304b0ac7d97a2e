"""Peer for roman: a numeral for each line."""

import sys

from roman import toRoman


def main() -> None:
    sys.stdout.writelines(toRoman(int(line)) + "\n" for line in sys.stdin)


main()
