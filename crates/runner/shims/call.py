"""Calls one of a student's functions with the arguments that aula types.

The judge's `prove/function/reply.rs` describes the lines that it reads and prints.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

KINDS: dict[str, Callable[[str], object]] = {
    "Whole": int,
    "Decimal": float,
    "Flag": lambda line: line == "1",
}


def read(kind: str, sizes: Sequence[int]) -> object:
    if sizes:
        return [read(kind, sizes[1:]) for _ in range(sizes[0])]
    return KINDS.get(kind, str)(input())


def show(value: object) -> None:
    if isinstance(value, (list, tuple, range, set, frozenset)):
        print("@{" if isinstance(value, (set, frozenset)) else "@[")
        for item in value:
            show(item)
        print("@]")
    elif isinstance(value, (int, float, str)):
        print(f"@={value}")
    else:
        print("@-" if value is None else "@?")


def argument(kind: str, depth: int, is_set: bool) -> object:
    value = read(kind, [int(input()) for _ in range(depth)])
    return set(value) if is_set and depth == 1 and isinstance(value, list) else value


def serve(*calls: tuple[Callable[..., object], list[tuple[str, int, bool]]]) -> None:
    while True:
        function, types = calls[int(input())]
        arguments = [argument(*declared) for declared in types]
        print("@(")
        returned = function(*arguments)
        print("\n@)")
        for value in [returned, *arguments]:
            show(value)
