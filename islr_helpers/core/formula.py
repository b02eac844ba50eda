"""From "y ~ a * b" to a response and a list of terms. formulaic does the algebra of +, -, :, *, / and ^."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from .errors import InputError
from .syntax import NAME, read_variable, spell, tokenise
from .variable import Variable

Term = tuple[Variable, ...]  # the variables that an interaction multiplies; just one for a main effect

OPERATORS = {"+", "-", ":", "*", "/", "^", "%in%", "(", ")", "."}
MOST_PRODUCTS = 200_000


@dataclass(frozen=True, eq=False)
class Formula:
    text: str
    response: Variable
    listed: tuple[str | Term, ...]  # the terms. A bare column is just its name, so that thousands cost little
    intercept: bool = True

    @cached_property
    def terms(self) -> tuple[Term, ...]:
        return tuple(map(as_term, self.listed))

    @cached_property
    def variables(self) -> list[Variable]:
        return variables_of(self.terms)

    @cached_property
    def worked_out(self) -> list[Variable]:
        """The variables of the terms that are more than a bare column."""
        return variables_of([term for term in self.listed if not isinstance(term, str)])

    @cached_property
    def columns(self) -> list[str]:
        """The columns of the data that the terms use."""
        if not self.worked_out:
            return list(map(str, self.listed))
        return list(dict.fromkeys(name for variable in self.variables for name in variable.columns))

    @cached_property
    def smooths(self) -> list[str]:
        """The labels of its s() and lo()."""
        return [v.label for v in [self.response, *self.worked_out] if v.is_smooth]

    @cached_property
    def factor_columns(self) -> set[str]:
        """The columns that the formula itself calls labels."""
        return {name for v in [self.response, *self.worked_out] if v.is_factor for name in v.columns}


def as_term(term: str | Term) -> Term:
    return (Variable(term, (term,)),) if isinstance(term, str) else term


def variables_of(terms: Iterable[Term]) -> list[Variable]:
    return list({variable.label: variable for term in terms for variable in term}.values())


@lru_cache(maxsize=16)
def plain_formula(response: str, predictors: tuple[str, ...]) -> Formula:
    """One term for each column."""
    shown = predictors if len(predictors) <= 6 else [*predictors[:3], "...", predictors[-1]]
    text = f"{response} ~ {' + '.join(shown) or 1}"
    return Formula(text, Variable(response, (response,)), predictors)


@lru_cache(maxsize=256)
def parse(text: str, columns: tuple[str, ...]) -> Formula:
    """Read a formula about a table with these columns."""
    tokens, available = tokenise(text), dict.fromkeys(columns)
    if tokens.count("~") != 1 or "~" in (tokens[0], tokens[-1]):
        raise InputError(f"A formula is 'response ~ predictors', as in 'mpg ~ weight', not {text!r}.")
    tilde = tokens.index("~")
    response = read_variable(tokens[:tilde], available)
    if tokens[tilde + 1 :] == ["."]:
        names = tuple(name for name in available if name not in response.columns)
        return Formula(" ".join(text.split()), response, names)

    # formulaic sees each variable as v0, v1, ..., numbered by first appearance.
    numbers: dict[Variable, int] = {}
    skeleton, others = ["+"], []
    for piece in pieces(tokens[tilde + 1 :]):
        if piece == ["."]:
            rest = [Variable(name, (name,)) for name in available if name not in response.columns]
            others = [f"v{numbers.setdefault(variable, len(numbers))}" for variable in rest]
        if NAME.fullmatch(piece[0]):
            skeleton.append(f"v{numbers.setdefault(read_variable(piece, available), len(numbers))}")
        else:
            skeleton.append(piece[0])
    refuse_arithmetic(skeleton, text)

    variables = list(numbers)
    # R's a %in% b is a:b, where formulaic's adds b as well.
    expanded = expand(" ".join(skeleton[1:]).replace("%in%", ":"), others, text, variables, response)
    terms = tuple(sorted((tuple(variables[j] for j in term) for term in expanded if term), key=len))
    if any(response in term for term in terms):
        raise InputError(f"{response.label!r} is on both sides of {text!r}. Take it out of the predictors.")
    listed = tuple(term[0].label if len(term) == 1 and term[0].tree is None else term for term in terms)
    return Formula(" ".join(text.split()), response, listed, intercept=() in expanded)


def pieces(tokens: list[str]) -> Iterator[list[str]]:
    """The tokens one by one, except that a call such as log(x + 1) stays together."""
    call: list[str] = []
    for token, following in zip(tokens, [*tokens[1:], ""], strict=True):
        if not call and not (NAME.fullmatch(token) and following == "("):
            yield [token]
            continue
        call.append(token)
        if token == ")" and call.count("(") == call.count(")"):
            yield call
            call = []
    if call:
        raise InputError(f"A bracket is never closed in {spell(call)!r}.")


def refuse_arithmetic(skeleton: list[str], text: str) -> None:
    """Between terms, a number is only the intercept (1 or 0) or the order of interactions after ^."""
    for before, token, after in zip(skeleton, skeleton[1:], [*skeleton[2:], "+"], strict=False):
        if token == "%in%" and after[0] != "v":
            raise InputError(
                f"In {text!r}, follow %in% with one variable, or write the terms with : instead."
            )
        is_intercept = token in {"0", "1"} and before in {"+", "-", "("} and after in {"+", "-", ")"}
        if not (
            token in OPERATORS or token[0] == "v" or is_intercept or (before == "^" and token.isdecimal())
        ):
            raise InputError(
                f"{token!r} has no meaning between the terms of {text!r}. "
                "Put arithmetic inside I(), and unusual names in `backticks`."
            )


def require_few_terms(nodes: list[Any], others: int, text: str) -> None:
    """Count what each part multiplies out to, before repeats are merged. In `nodes`, parents come first."""
    counts: dict[int, int] = {}
    for node in reversed([node for node in nodes if hasattr(node, "args")]):
        symbol, sizes = node.operator.symbol, [counts.get(id(side), 1) for side in node.args]
        if len(sizes) < 2 or symbol in "+-":
            counts[id(node)] = others if symbol == "." else sum(sizes)
            continue
        crossed = sizes[0] * sizes[1] + sum(sizes) * (symbol != ":")
        counts[id(node)] = sizes[0] ** min(int(str(node.args[1])), 20) if symbol == "^" else crossed
        if counts[id(node)] > MOST_PRODUCTS:
            raise InputError(
                f"{text!r} multiplies out to {counts[id(node)]:,} interactions, and the limit is "
                f"{MOST_PRODUCTS:,}. Cross fewer terms, or use trees, which find their own."
            )


def expand(
    skeleton: str, others: list[str], text: str, variables: list[Variable], response: Variable
) -> list[tuple[int, ...]]:
    """Each term as the numbers of its variables. The intercept is the term with none."""
    if re.fullmatch(r"(v\d+|\.)( \+ (v\d+|\.))*", skeleton):  # a plain sum has nothing to multiply out
        names = skeleton.replace(".", " ".join(others)).replace("+", " ").split()
        return [(), *[(int(name[1:]),) for name in dict.fromkeys(names)]]
    from formulaic.errors import FormulaicError
    from formulaic.parser import DefaultFormulaParser

    context = {"__formulaic_variables_available__": others, "__formulaic_variables_used_lhs__": []}

    def terms_of(node: Any) -> list[tuple[int, ...]]:
        terms = node.to_terms(context=context)
        return [tuple(sorted(int(f.expr[1:]) for f in term.factors if f.expr[0] == "v")) for term in terms]

    try:
        nodes = [DefaultFormulaParser().get_ast(skeleton, context=context)]
        for node in nodes:
            nodes += getattr(node, "args", [])
        require_few_terms(nodes, len(others), text)
        expanded = list(dict.fromkeys(terms_of(nodes[0])))
        operations = [
            (node.operator.symbol, *map(terms_of, node.args))
            for node in nodes
            if len(getattr(node, "args", [])) == 2 and node.operator.symbol != "+"
        ]
    except InputError:
        raise
    except (FormulaicError, ValueError):
        raise InputError(
            f"Cannot read the predictors of {text!r}. Check its brackets, and that an operator such as + "
            "stands between the terms. Arithmetic goes inside I(), and names with spaces in `backticks`."
        ) from None

    # In R, a term can vanish without a word: x^2, x:x and x*x all mean x, and a - b means a.
    for symbol, left, right in operations:
        if symbol == "-":
            for term in set(right) - set(left) - {()}:
                if (name := ":".join(variables[j].label for j in term)) not in response.columns:
                    raise InputError(
                        f"In {text!r}, - takes away {name!r}, which is not in the model. "
                        "To subtract one column from another, put the arithmetic inside I()."
                    )
            continue
        few, many = sorted([left, left if symbol == "^" else right], key=len)
        if len(few) == 1 and few[0] and few[0] in many:
            name = " * ".join(variables[j].label for j in few[0])
            raise InputError(
                f"In {text!r}, {symbol} crosses {name!r} with itself, which adds nothing to the model. "
                f"For a power, write I({name if len(few[0]) == 1 else f'({name})'}^2)."
            )
    return expanded
