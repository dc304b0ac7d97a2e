"""Peer for baseconv: one long decimal number in binary."""

import sys

from gmpy2 import mpz


def main() -> None:
    print(mpz(sys.stdin.read()).digits(2))


main()
