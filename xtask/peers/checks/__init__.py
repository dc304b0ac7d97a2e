"""The peer of `aula check`: check50 runs the same program on the same cases."""

import json
from pathlib import Path

import check50


@check50.check(timeout=300)  # type: ignore[untyped-decorator]
def answers() -> None:
    """Each age gets its answer."""
    for age, answer in json.loads(Path("cases.json").read_text()):
        check50.run("python3 voto.py").stdin(age).stdout(answer)
