"""Starts a student's program with the luck that it is given, and tells how it crashed."""

from __future__ import annotations

import builtins
import os
import random
import site
import sys
import time

# A check starts Python dozens of times, and importing `typing` would be a third of each start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

MARK = "\x01aula:"
FORCED_DRAWS = 4
SEED = int(os.environ["AULA_SEED"])
DRAWS = os.environ["AULA_DRAWS"]
MISMATCHES = ("invalid literal", "could not convert", "to unpack", "match format")


def read(prompt: object = "", mark: str = "") -> str:
    sys.stdout.write(f"{prompt}{mark}")
    if "AULA_MARK_READS" in os.environ and "key" not in mark:
        sys.stdout.write(f"{MARK}read;")
    return sys.stdin.readline().rstrip("\r\n")


def read_key() -> str:
    return read(mark=f"{MARK}key;") or "\r"


def system(command: str) -> int:
    if "pause" in command.lower():
        sys.stdout.write(f"{MARK}pause;")
    return 0


def add_module(name: str, **functions: Callable[..., Any]) -> None:
    module = type(sys)(name)
    vars(module).update(functions)
    sys.modules[name] = module


def force_draws(highest: bool) -> None:
    generator: Any = random.randint.__self__  # type: ignore[attr-defined]
    below, fraction = generator._randbelow, generator.random
    left = list(range(FORCED_DRAWS))

    def is_forced() -> bool:
        return bool(left) and left.pop() >= 0

    generator._randbelow = lambda n: (n - 1) * highest if is_forced() else below(n)
    # Exactly 0 or 1 would show a fault that no run could ever meet.
    random.random = lambda: abs(highest - 1e-9) if is_forced() else fraction()


class InstalledPackages:
    """Python starts without them, which is quicker. They are added if an import needs them."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        sys.meta_path.remove(self)
        site.main()
        specs = (finder.find_spec(name, path) for finder in sys.meta_path)
        return next(filter(None, specs), None)


def take_over() -> None:
    site.setquit()
    sys.meta_path.append(InstalledPackages())
    seed = random.seed
    seeds = iter(range(SEED, SEED + 10**9))

    def reseed(a: Any = None, version: int = 2) -> None:
        # A small number is the student's own seed. Anything else comes from the clock.
        seed(a if isinstance(a, int) and abs(a) < 10**9 else next(seeds))

    reseed()
    random.seed = reseed
    if DRAWS:
        force_draws(DRAWS != "0")
    time.sleep = lambda seconds: None
    os.system = system  # type: ignore[assignment]
    builtins.input = read
    add_module("getpass", getpass=lambda prompt="", **_: read(prompt, f"{MARK}hidden;"))
    add_module("winsound", Beep=lambda *_: None)
    if "msvcrt" in SOURCE:
        import subprocess  # noqa: F401  (it takes msvcrt for a sign of Windows)

        add_module("msvcrt", getch=lambda: read_key().encode(), getwch=read_key)


def report(error: BaseException) -> None:
    file, line, trace = "", 0, error.__traceback__
    while trace:
        name = trace.tb_frame.f_code.co_filename
        if name.startswith(os.path.dirname(PATH)):
            file, line = name, trace.tb_lineno
        trace = trace.tb_next
    message = str(error)
    if isinstance(error, SyntaxError) and not file:
        file, line, message = error.filename or "", error.lineno or 0, error.msg
    mismatch = int(any(words in message for words in MISMATCHES))
    told = f"{type(error).__name__}: {message}".rstrip(": ")[:300]
    sys.stdout.write(f"{MARK}crash;{os.path.basename(file)};{line};{mismatch};{told}")


PATH = sys.argv.pop()
with open(PATH, encoding="utf-8") as source:
    SOURCE = source.read()
sys.argv[0], sys.path[0] = PATH, os.path.dirname(PATH)
take_over()
try:
    add_module("__main__")
    scope = vars(sys.modules["__main__"])
    scope["__file__"] = PATH
    exec(compile(SOURCE, PATH, "exec", dont_inherit=True), scope)  # noqa: S102
except ModuleNotFoundError as missing:
    sys.stdout.write(f"{MARK}missing;{missing.name}")
except Exception as error:  # noqa: BLE001  (whatever the student raises is a crash)
    report(error)
