"""Says what each top-level statement of a student's source defines and uses. It runs none of them.

The statements come on standard input, with a zero byte between them. Each gets a line of fields
with tabs between them: its kind, and the names that it defines, uses, changes and holds inside,
and its parameters.
"""

from __future__ import annotations

import ast
import re
import symtable
import sys

KINDS = {
    ast.ClassDef: "class",
    ast.Import: "import",
    ast.ImportFrom: "import",
    ast.Assign: "value",
    ast.AnnAssign: "value",
}
FILLING = ("append", "extend", "insert", "add", "update", "pop", "remove", "clear")


def outer_names(table: symtable.SymbolTable) -> list[symtable.Symbol]:
    """The names of the module that a scope mentions, or any scope inside it."""
    is_module = table.get_name() == "top" and table.get_lineno() == 0
    own = [one for one in table.get_symbols() if is_module or one.is_global()]
    return own + [one for inner in table.get_children() for one in outer_names(inner)]


def changed(node: ast.AST) -> ast.expr | None:
    if isinstance(node, ast.AugAssign):
        return node.target
    if isinstance(node, ast.Subscript) and isinstance(node.ctx, ast.Store):
        return node.value
    if isinstance(node, ast.Attribute) and node.attr in FILLING:
        return node.value
    return None


def parameters(function: ast.FunctionDef | ast.Lambda) -> list[str]:
    names = [one.arg for one in function.args.posonlyargs + function.args.args]
    needed = len(names) - len(function.args.defaults)
    return [name + "=" * (at >= needed) for at, name in enumerate(names)]


def outline(text: str) -> list[list[str]]:
    try:
        tree, table = ast.parse(text), symtable.symtable(text, "", "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return [["broken"], re.findall(r"^def (\w+)", text), re.findall(r"\w+", text)]
    first = tree.body[0] if tree.body else None
    # A lambda that is given a name is a function too.
    body = first.value if isinstance(first, ast.Assign) else first
    function = body if isinstance(body, (ast.FunctionDef, ast.Lambda)) else None
    kind = next((kind for of, kind in KINDS.items() if isinstance(first, of)), "other")
    outer = outer_names(table)
    own = [one for one in table.get_symbols() if one.is_assigned() or one.is_imported()]
    nodes = list(ast.walk(tree))
    names = {one.get_name() for one in outer}
    targets = [one.id for one in map(changed, nodes) if isinstance(one, ast.Name)]
    declared = [n for one in nodes if isinstance(one, ast.Global) for n in one.names]
    changes = [name for name in targets + declared if name in names]
    return [
        ["function" if function else kind],
        [one.get_name() for one in own],
        [one.get_name() for one in outer if one.is_referenced()] + changes,
        changes,
        [n.name for n in nodes if isinstance(n, ast.FunctionDef) and n is not first],
        parameters(function) if function else [],
    ]


for statement in sys.stdin.read().split("\0"):
    print("\t".join(" ".join(field) for field in outline(statement)))
