"""What can be told of a student's code without running it."""

import ast
import re
import symtable
import threading
import warnings

from .words import has_chinese

_IMPORTS = ast.Import | ast.ImportFrom
_DEFINITIONS = ast.FunctionDef | ast.ClassDef | ast.Assign | ast.AnnAssign
# Submissions are graded in threads, and Python 3.11's parser can fail if two use it at once.
_PARSING = threading.Lock()


def parse(source: str) -> list[ast.stmt] | None:
    """A cell's statements without IPython's own lines, or None if it is not Python."""
    warnings.filterwarnings("ignore", module="<student>")  # Its invalid escapes are not our news.
    code = re.sub(r"(?m)^[ \t]*[%!](?![ =]).*$", "", source)
    try:
        with _PARSING:
            return ast.parse(code, "<student>").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None


def functions_in(source: str) -> set[str]:
    """The functions that a cell defines. A syntax error in one does not hide its name."""
    return set(re.findall(r"(?m)^def +(\w+)", source))


def names_in(source: str) -> set[str]:
    """The functions and the variables that a cell defines."""
    return functions_in(source) | set(re.findall(r"(?m)^(\w+) *=(?!=)", source))


def definitions_in(source: str) -> list[ast.stmt]:
    return [s for s in parse(source) or [] if isinstance(s, _IMPORTS | _DEFINITIONS)]


def globals_read(source: str) -> set[str]:
    """The names that a cell, or a function in it, looks for in the notebook."""
    try:
        code = ast.unparse(ast.Module(parse(source) or [], []))
        tables = [symtable.symtable(code, "<student>", "exec")]
    except (SyntaxError, ValueError, RecursionError):
        return set()
    for table in tables:
        tables += table.get_children()
    symbols = (symbol for table in tables for symbol in table.get_symbols())
    return {s.get_name() for s in symbols if s.is_global() and s.is_referenced()}


def checked_function(source: str) -> str:
    """The name of the function that a cell gives to `check`, if it calls that."""
    found = re.search(r"""(?m)^check\(["'][\w-]+["'], *([^\W\d]\w*) *[,)]""", source)
    return found[1] if found else ""


def only_checks(source: str) -> bool:
    statements = parse(source) or []
    calls = (s.value for s in statements if isinstance(s, ast.Expr))
    called = [getattr(call.func, "id", "") for call in calls if isinstance(call, ast.Call)]
    return bool(statements) and called == ["check"] * len(statements)


def is_prose(source: str) -> bool:
    """Whether a code cell holds words: bare, in comments or between quotes."""
    statements = parse(source)
    if statements is None:
        # With no spaces, all that comes before the = in a Chinese sentence looks like one name.
        return not functions_in(source) and all(map(has_chinese, names_in(source)))
    is_magic = source.lstrip().startswith(("%", "!"))
    return not is_magic and all(isinstance(s, ast.Expr) and _is_words(s.value) for s in statements)


def _is_words(value: ast.expr) -> bool:
    """Chinese that is typed with ASCII's commas and full stops is an expression to Python."""
    nodes = list(ast.walk(value))
    is_chinese = any(isinstance(node, ast.Name) and has_chinese(node.id) for node in nodes)
    has_call = any(isinstance(node, ast.Call) for node in nodes)
    return isinstance(value, ast.Constant | ast.Name) or (is_chinese and not has_call)


def additions(edited: str, original: str, *, variables: bool = True) -> str:
    """The imports and the new definitions that were added to a read-only cell."""
    given = parse(original) or []
    known = {ast.dump(statement) for statement in given}
    taken = {name for s in given if not isinstance(s, _IMPORTS) for name in defined_by(s)}
    kept = []
    for statement in definitions_in(edited):
        is_new = isinstance(statement, _IMPORTS) or not defined_by(statement) & taken
        is_wanted = variables or not isinstance(statement, ast.Assign | ast.AnnAssign)
        if is_new and is_wanted and ast.dump(statement) not in known:
            kept.append(ast.unparse(statement))
    return "\n".join(kept)


def defined_by(statement: ast.stmt) -> set[str]:
    """The names that a statement gives a value to, or whose value it changes."""
    if isinstance(statement, ast.FunctionDef | ast.ClassDef):
        return {statement.name}
    nodes = list(ast.walk(statement))
    aliases = (node.asname or node.name for node in nodes if isinstance(node, ast.alias))
    inner = (node.name for node in nodes if isinstance(node, ast.FunctionDef | ast.ClassDef))
    targets = [node for node in nodes if isinstance(getattr(node, "ctx", None), ast.Store)]
    stored = (node.id for t in targets for node in ast.walk(t) if isinstance(node, ast.Name))
    return {*stored, *inner, *(alias.partition(".")[0] for alias in aliases)}


def opening(source: str) -> str:
    """The words by which a note names a cell."""
    return source.strip().partition("\n")[0][:50]
