"""In Pyodide: writes bytecode beside every module in the working directory, to run with no source.

It leaves out what only a reader needs: docstrings, functions' annotations, and columns.
Only the engine keeps its line numbers, which would be a seventh of the library's download.
"""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

HEADER = MAGIC_NUMBER + bytes(12)
DOCSTRING = "-"  # some code edits its docstrings, and a dataclass without one is slow to make one


async def main() -> None:
    for path in sorted(Path().rglob("*.py")):
        tree = ast.parse(path.read_bytes(), path)
        strip(tree)
        if path.parts[0] != "pyramid":
            for node in ast.walk(tree):
                if hasattr(node, "lineno"):
                    vars(node).update(lineno=1, end_lineno=1, col_offset=0, end_col_offset=0)
        code = compile(tree, path, "exec", dont_inherit=True)
        path.with_suffix(".pyc").write_bytes(HEADER + marshal.dumps(code))


def strip(node: ast.AST) -> None:
    function = ast.FunctionDef | ast.AsyncFunctionDef
    if isinstance(node, ast.Module | ast.ClassDef | function):
        match node.body:
            case [ast.Expr(ast.Constant(str()) as docstring), *_]:
                docstring.value = DOCSTRING
    if isinstance(node, function) and not dispatches_by_type(node.decorator_list):
        node.returns = None
        for parameter in ast.iter_child_nodes(node.args):
            if isinstance(parameter, ast.arg):
                parameter.annotation = None
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, ast.expr):
            strip(child)


def dispatches_by_type(decorators: list[ast.expr]) -> bool:
    return any(isinstance(each, ast.Attribute) and each.attr == "register" for each in decorators)
