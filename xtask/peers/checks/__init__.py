"""The peer of `aula check`: check50 talks to the same program, a hundred times."""

import check50


@check50.check(timeout=300)  # type: ignore[untyped-decorator]
def converts() -> None:
    """Fifty numbers get their numerals."""
    run = check50.run("python3 romanos.py")
    for _ in range(50):
        run.stdin("1994").stdout("MCMXCIV").stdin("s")
