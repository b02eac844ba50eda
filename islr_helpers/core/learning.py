"""What a formula learns from the rows, and so whether one design matrix can serve every subset of them."""

import ast
from itertools import combinations

from .bases import BASES
from .formula import Formula
from .smooths import SMOOTHS
from .variable import STATISTICS


def learns(node: ast.AST | None) -> bool:
    """Whether an expression's value in one row depends on the other rows."""
    calls = [call for call in ast.walk(node) if isinstance(call, ast.Call)] if node else []
    return any(name_of(call) in BASES | STATISTICS and not is_fixed(call) for call in calls)


def fixed_columns(formula: Formula) -> bool:
    """Whether any subset of the rows would get the same columns, as long as it has every level."""
    return not any(learns(variable.tree) for variable in [formula.response, *formula.worked_out])


def fixed_span(formula: Formula) -> bool:
    """Whether any such subset would get columns that can make the same fits, though they may differ.

    poly(x, 2) is learned, but with an intercept it always spans the quadratics. Knots that are placed from
    the data change the curves themselves, and so do the boundary knots of ns and the breaks of cut(x, 4).
    """
    present = {frozenset(term) for term in [*formula.terms, *[()] * formula.intercept]}
    for term in formula.terms:
        if learned := [variable.tree for variable in term if learns(variable.tree)]:
            lower = {frozenset(part) for size in range(len(term)) for part in combinations(term, size)}
            if not (lower <= present and all(map(only_recombines, learned))):
                return False
    return True


def only_recombines(node: ast.expr | None) -> bool:
    """Whether all that a basis learns is how to mix a fixed set of functions and a constant."""
    if not isinstance(node, ast.Call) or any(map(learns, [*node.args, *node.keywords])):
        return False
    if name_of(node) == "bs":
        return len(node.args) == 1 and all(keyword.arg != "df" for keyword in node.keywords)
    return name_of(node) in {"poly", "scale"}


def name_of(call: ast.Call) -> str:
    return ast.unparse(call.func)


def is_fixed(call: ast.Call) -> bool:
    """Whether a basis has nothing to learn: plain powers, listed breaks, or a mark such as s()."""
    if name_of(call) == "cut":
        given = [*call.args[1:], *(keyword.value for keyword in call.keywords if keyword.arg == "breaks")]
        return any(ast.unparse(breaks).startswith(("c(", "[")) for breaks in given)
    if name_of(call) == "poly":
        return "raw=True" in map(ast.unparse, call.keywords)
    return name_of(call) in SMOOTHS
