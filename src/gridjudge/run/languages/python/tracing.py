"""Putting `tracer.py` into a Python program."""

import ast
import warnings
from pathlib import Path

from gridjudge.run.tracing import scope_number

_HOOK = "__gridjudge__"
# The tracer has names of its own, because programs often rebind `map`, `list` or `max`.
_START = """
{hook} = {{"__name__": "tracer"}}
exec({tracer!r}, {hook})
{hook} = {hook}["Tracer"](globals(), __import__("sys").argv[1:])
del __import__("sys").argv[1:]
"""


def instrumented(code: bytes, grammar: str) -> bytes | None:
    try:
        with warnings.catch_warnings(action="ignore"):  # They would be printed as our own.
            tree = ast.parse(code)
        tracer = Path(__file__).with_name("tracer.py").read_text(encoding="utf-8")
        futures = [node for node in tree.body if getattr(node, "module", "") == "__future__"]
        start = ast.parse(_START.format(hook=_HOOK, tracer=tracer)).body
        tree.body = [node for node in tree.body if node not in futures] or [ast.Pass()]
        tree.body = [*futures, *start, *_Instrumenter().visit(tree).body]
        return ast.unparse(ast.fix_missing_locations(tree)).encode()
    except (SyntaxError, ValueError, RecursionError):
        return None


class _Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.scopes = 0

    def scoped(self, node: ast.For | ast.While | ast.FunctionDef | ast.Module) -> ast.AST:
        scope = scope_number(self.scopes, is_loop=isinstance(node, ast.For | ast.While))
        self.scopes += 1
        self.generic_visit(node)
        node.body = [_call("begin", scope), ast.Try(node.body, [], [], [_call("end", scope)])]
        return node

    def followed(self, node: ast.stmt) -> list[ast.stmt]:
        return [node, _call("wrote", node.lineno)]

    visit_For = visit_While = visit_FunctionDef = visit_Module = scoped
    visit_Assign = visit_AugAssign = visit_AnnAssign = visit_Delete = visit_Expr = followed


def _call(method: str, number: int) -> ast.stmt:
    return ast.parse(f"{_HOOK}.{method}({number})").body[0]
