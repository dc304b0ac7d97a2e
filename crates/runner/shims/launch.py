"""Runs a student's program with a given seed and clock, and tells aula how it stands.

Each run starts with a line from aula. Where Python can fork, one process serves them all.
"""

from __future__ import annotations

import _thread
import builtins
import io
import os
import site
import sys
import time

# Importing `typing` would be a third of the time that Python takes to start.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import CodeType
    from typing import Any

STOP = b"\x01stop"
FORCED_DRAWS = 4
MISMATCHES = ("invalid literal", "could not convert", "to unpack", "match format")
OLD_NAMES = ("raw_input", "xrange", "unicode", "WindowsError", "display")
WINDOWS_VARIABLES = ("USERNAME", "USER", "COMPUTERNAME")
real_sleep, real_open = time.sleep, open


class Run:
    """The state of the run under way."""

    now = 0.0
    is_reading = False


def mark(*fields: object) -> None:
    os.write(
        1, ("\x01aula:" + ";".join(map(str, fields)) + "\x02").encode(errors="replace")
    )


def next_line(kind: str) -> bytes:
    Run.is_reading = True
    mark(kind)
    line = b""
    while not line.endswith(b"\n"):
        line += os.read(0, 4096) or STOP + b"\n"
    if line.startswith(STOP):
        os._exit(0)
    Run.is_reading = False
    Run.now += 1
    return line


class Keyboard(io.RawIOBase):
    """Standard input, which says when it waits."""

    left = b""

    def readable(self) -> bool:
        return True

    def isatty(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: Any) -> int:
        line = self.left or next_line("read")
        taken, self.left = line[: len(buffer)], line[len(buffer) :]
        buffer[: len(taken)] = taken
        return len(taken)


def input(prompt: object = "", /) -> str:
    print(prompt, end="", flush=True)
    return sys.stdin.readline().rstrip("\r\n")


def getpass(prompt: str = "Password: ", *_: object, **__: object) -> str:
    print(prompt, end="", flush=True)
    return next_line("hidden").decode().rstrip("\r\n")


def read_key(is_echoed: bool = False) -> str:
    key = next_line("key").decode()[0].replace("\n", "\r")
    print(key * is_echoed, end="")
    return key


def system(command: str) -> int:
    if "pause" in command.lower():
        mark("pause")
    return 0


def open_as_on_windows(file: Any, *arguments: Any, **named: Any) -> Any:
    """aula puts each file of data in the run's folder, with its name in lower case."""
    if len(arguments) < 3 and "b" not in str(arguments[:1] or named.get("mode")):
        named.setdefault("errors", "replace")
    try:
        return real_open(file, *arguments, **named)
    except FileNotFoundError:
        name = str(file).replace("\\", "/").rsplit("/")[-1]
        if not os.path.exists(name.lower()):
            mark("lacks", name)
            raise
        return real_open(name.lower(), *arguments, **named)


def add_module(name: str, **members: Any) -> None:
    sys.modules[name] = type(sys)(name)
    vars(sys.modules[name]).update(members)


def imitate_windows() -> None:
    def nothing(*_: object, **__: object) -> None:
        pass

    builtins.input, builtins.open, os.system = input, open_as_on_windows, system  # type: ignore[assignment]
    os.environ.update(dict.fromkeys(WINDOWS_VARIABLES, "Ximena"))
    os.getlogin = lambda: "Ximena"
    add_module("getpass", getpass=getpass, getuser=os.getlogin)
    add_module("winsound", Beep=nothing, MessageBeep=nothing, PlaySound=nothing)
    vars(sys.modules["winsound"])["__getattr__"] = lambda name: {"MB": 0, "SN": 0}.get(
        name[:2]
    )
    if "locale" in MENTIONED:
        import locale

        locale.setlocale = lambda *_, **__: "C"
    if "msvcrt" in MENTIONED:
        # It takes msvcrt for a sign of Windows, so it must be loaded before ours is.
        import subprocess  # noqa: F401

        keys: dict[str, Callable[..., object]] = {
            "getch": lambda: read_key().encode(),
            "getche": lambda: read_key(True).encode(),
            "getwch": read_key,
            "getwche": lambda: read_key(True),
            "putch": lambda key: print(key.decode(), end=""),
            "putwch": lambda key: print(key, end=""),
            "kbhit": lambda: mark("lacks", "kbhit") is None,  # type: ignore[func-returns-value]
        }
        add_module("msvcrt", ungetch=nothing, ungetwch=nothing, **keys)


def now() -> float:
    # A loop that waits for the clock must come to an end.
    Run.now += 0.001003
    return Run.now


def sleep(seconds: float) -> None:
    Run.now += seconds


def supply_the_clock() -> None:
    for name in ("time", "monotonic", "perf_counter", "process_time"):
        setattr(time, name, now)
        setattr(time, name + "_ns", lambda: int(now() * 1e9) + int(Run.now * 1e3) % 997)
    for name in ("localtime", "gmtime", "ctime"):
        real = getattr(time, name)
        setattr(
            time, name, lambda at=None, real=real: real(now() if at is None else at)
        )
    time.sleep = sleep  # type: ignore[assignment]
    if "datetime" in MENTIONED:
        import datetime

        real_class = datetime.datetime
        at = classmethod(lambda cls, tz=None: cls.fromtimestamp(now(), tz))
        datetime.datetime = type("datetime", (real_class,), {"now": at})  # type: ignore[misc,assignment]


def supply_the_draws(seed: int, draws: str) -> None:
    random: Any = sys.modules["random"]
    generator, seeds = random.randint.__self__, iter(range(seed, seed + 10**9))
    set_seed = random.Random.seed
    random.Random.seed = lambda self, a=None, *_: set_seed(
        self, next(seeds) if a is None else a
    )
    random.seed = generator.seed
    random.seed()
    if draws:
        below, fraction, is_highest = (
            generator._randbelow,
            generator.random,
            draws != "0",
        )
        forced = iter([True] * FORCED_DRAWS)
        generator._randbelow = lambda n: (
            (n - 1) * is_highest if next(forced, 0) else below(n)
        )
        # Exactly 0 or 1 would show a fault that no run could ever meet.
        random.random = lambda: (
            abs(is_highest - 1e-9) if next(forced, 0) else fraction()
        )


class InstalledPackages:
    """Python starts without them, which is quicker. They are added if an import needs them."""

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> Any:
        sys.meta_path.remove(self)
        site.main()
        specs = (finder.find_spec(name, path) for finder in sys.meta_path)
        return next(filter(None, specs), None)


def tell_where_it_is(thread: int) -> None:
    while True:
        real_sleep(0.4)
        frame = sys._current_frames().get(thread)
        while frame and not frame.f_code.co_filename.startswith(ROOT):
            frame = frame.f_back
        if frame and not Run.is_reading:
            mark("at", os.path.basename(frame.f_code.co_filename), frame.f_lineno)


def needs_another_python(error: SyntaxError) -> bool:
    import re

    newer = [
        (
            (3, 12),
            r"""\b[fF][rR]?(["']).*\{[^}]*(\1|\\|$)|^\s*type \w|(def|class) \w+\[""",
        ),
        ((3, 10), r"^\s*(match|case)\b"),
        ((4, 0), r"^\s*print [^(=]"),
    ]
    line = (error.text or "").rstrip()
    return any(
        sys.version_info < version and re.search(sign, line) for version, sign in newer
    )


def is_theirs(error: Exception, innermost: str) -> bool:
    """Whether the error would come on the student's machine too."""
    message = str(error)
    # A notebook has a syntax of its own, and its cells may have run in another order.
    if "notebook" in MENTIONED and isinstance(error, (SyntaxError, NameError)):
        return False
    if isinstance(error, SyntaxError):
        return not needs_another_python(error)
    if isinstance(error, AttributeError) and message.startswith(
        ("module", "type object")
    ):
        # A name that is nearly one of the module's is misspelt. Any other may be Windows's.
        import difflib

        owner, name = message.split("'")[1:4:2]
        is_whole = owner in ("math", "random", "time", "string")
        return is_whole and bool(
            difflib.get_close_matches(name, dir(sys.modules[owner]), 1, 0.8)
        )
    if isinstance(error, NameError):
        return not any(f"'{name}'" in message for name in OLD_NAMES)
    if isinstance(error, OSError):
        return "too large" in message
    is_the_machines = isinstance(
        error, (ImportError, UnicodeError, EOFError, NotImplementedError)
    )
    in_the_system = os.path.basename(innermost) in ("launch.py", "os.py", "<frozen os>")
    of_a_library = type(error).__module__ in ("locale", "subprocess", "termios")
    return not (is_the_machines or in_the_system or of_a_library)


def report(error: Exception) -> None:
    file, line, innermost, trace = "", 0, "", error.__traceback__
    while trace:
        innermost = trace.tb_frame.f_code.co_filename
        if innermost.startswith(ROOT):
            file, line = innermost, trace.tb_lineno
        trace = trace.tb_next
    message = str(error)
    if isinstance(error, SyntaxError) and (error.filename or "").startswith(ROOT):
        file, line, message = error.filename or "", error.lineno or 0, error.msg
    if isinstance(error, ModuleNotFoundError):
        kind, message = "library", error.name or message
    else:
        message = f"{type(error).__name__}: {message}".rstrip(": ")[:300]
        kinds = {
            "machine": not is_theirs(error, innermost),
            "name": isinstance(error, (NameError, SyntaxError)),
            "input": any(words in message for words in MISMATCHES),
        }
        kind = next((name for name, holds in kinds.items() if holds), "other")
    mark("crash", kind, os.path.basename(file), line, message)


def run(
    program: CodeType | Exception, seed: str, clock: str, draws: str, folder: str
) -> None:
    os.chdir(folder)
    Run.now, Run.is_reading = int(clock) / 1000, False
    if "random" in sys.modules:
        supply_the_draws(int(seed), draws)
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()), "utf-8", "replace")
    _thread.start_new_thread(tell_where_it_is, (_thread.get_ident(),))
    add_module("__main__", __file__=os.path.join(folder, os.path.basename(PATH)))
    try:
        if isinstance(program, Exception):
            raise program
        exec(program, vars(sys.modules["__main__"]))  # noqa: S102
    except SystemExit as end:
        print(end.code if isinstance(end.code, str) else "", end="")
    except Exception as error:  # noqa: BLE001  (whatever the student raises is a crash)
        report(error)
    try:
        sys.stdout.flush()
    finally:
        os._exit(0)


def display(*values: object, **_: object) -> None:
    for value in values:
        print(repr(value))


def show_last_value(value: object) -> None:
    if value is not None:
        display(value)


def as_a_notebook(text: str) -> Any:
    """The tree of a text in which each cell shows the value of its last expression."""
    import ast

    add_module("IPython")
    add_module("IPython.display", display=display, clear_output=lambda **_: None)
    vars(builtins).update(display=display, aula_out=show_last_value)
    tree, lines = ast.parse(text, PATH), text.split("\n")
    starts = [one.lineno for one in tree.body[1:]] + [0]
    for one, start in zip(tree.body, starts):
        end = one.end_lineno or one.lineno
        is_last = not start or "# %%" in lines[end : start - 1]
        is_silenced = lines[end - 1].rstrip().endswith(";")
        if isinstance(one, ast.Expr) and is_last and not is_silenced:
            one.value = ast.Call(ast.Name("aula_out", ast.Load()), [one.value], [])
    return ast.fix_missing_locations(tree)


def serve() -> None:
    program: CodeType | Exception
    try:
        with real_open(PATH, encoding="utf-8") as source:
            text = source.read()
        code = as_a_notebook(text) if "notebook" in MENTIONED else text
        program = compile(code, PATH, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        program = error
    while True:
        order = next_line("ready").decode().rstrip("\r\n").split(";", 3)
        if not hasattr(os, "fork") or not os.fork():
            run(program, *order)
        if os.WIFSIGNALED(os.wait()[1]):
            mark("crash", "machine", "", 0, "Python")


# The last argument names those of the modules above that the student's sources mention,
# and has the word notebook for one.
ROOT, PATH, MENTIONED = sys.argv[1:]
sys.argv, sys.path[:1] = [PATH], [os.path.dirname(PATH), ROOT]
site.setquit()
sys.meta_path.append(InstalledPackages())
if "random" in MENTIONED:
    # The student's own random.py must not stand in for it here.
    own_folders, sys.path = sys.path[:2], sys.path[2:]
    __import__("random")
    sys.path[:0] = own_folders
imitate_windows()
supply_the_clock()
serve()
