"""The expression language: what it allows, and how it is evaluated."""

import ast
import math
import operator
import sys
from collections.abc import Callable, Collection, Mapping
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any

from simpleeval import SimpleEval

from lagwise.engine.limits import MAX_EXPRESSION_DEPTH, MAX_EXPRESSION_LENGTH
from lagwise.engine.rulebook.yamlfile import TRUTHS, Node, unknown


class Undefined(Exception):
    """An expression has no value: `fact` is lacking or, if that is None, its arithmetic failed."""

    def __init__(self, fact: str | None = None) -> None:
        self.fact = fact


@dataclass(frozen=True, slots=True)
class Expression:
    text: str
    tree: ast.expr

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class Scope:
    """What names mean: thresholds, and facts that are read one at a time."""

    facts: object
    thresholds: Mapping[str, float]

    def get(self, name: str) -> Any:
        """The value of `name`, or None for a fact that is None or NaN."""
        if name in self.thresholds:
            return self.thresholds[name]
        value = getattr(self.facts, name)
        return value if value == value else None

    def evaluate(self, tree: ast.expr) -> Any:
        token = _current_scope.set(self)
        try:
            return _EVALUATOR.eval("", previously_parsed=tree)
        finally:
            _current_scope.reset(token)


class KnownFacts:
    """Facts from a mapping. Any other fact is lacking."""

    def __init__(self, values: Mapping[str, object]) -> None:
        self.__dict__.update(values)

    def __getattr__(self, name: str) -> None:
        return None


def _look_up(node: ast.Name) -> Any:
    value = _current_scope.get().get(node.id)
    if value is None:
        raise Undefined(node.id)
    return value


# Failures are caught around each operation, and not around the whole expression, so that a bug in a fact still raises.
def _arithmetic(function: Callable[..., float]) -> Callable[..., float]:
    def apply(*operands: Any) -> float:
        try:
            # As floats, no operand can repeat a string or grow without bound.
            result = function(*[operand * 1.0 for operand in operands])
        except (ArithmeticError, TypeError, ValueError):
            raise Undefined from None
        if result != result:
            raise Undefined
        return result

    return apply


def _ordering(function: Callable[[Any, Any], bool]) -> Callable[[Any, Any], bool]:
    def apply(left: Any, right: Any) -> bool:
        try:
            return function(left, right)
        except TypeError:
            raise Undefined from None

    return apply


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: _arithmetic(operator.add),
    ast.Sub: _arithmetic(operator.sub),
    ast.Mult: _arithmetic(operator.mul),
    ast.Div: _arithmetic(operator.truediv),
    ast.USub: _arithmetic(operator.neg),
    ast.UAdd: _arithmetic(operator.pos),
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Not: operator.not_,
}
_FUNCTIONS: dict[str, tuple[Callable[..., float], float, float]] = {  # with the fewest and the most arguments
    "abs": (abs, 1, 1),
    "min": (min, 2, math.inf),
    "max": (max, 2, math.inf),
    "sqrt": (math.sqrt, 1, 1),
    "log": (math.log, 1, 1),
    "round": (lambda value, digits=0: round(value, int(digits)), 1, 2),
}
_SYNTAX = {ast.BoolOp, ast.And, ast.Or, ast.BinOp, ast.UnaryOp, ast.Compare, ast.IfExp, *_OPERATORS}

# Making an evaluator costs as much as several rules, so all threads share one and each has its own scope.
_current_scope: ContextVar[Scope] = ContextVar("scope")
_EVALUATOR = SimpleEval(_OPERATORS, {name: _arithmetic(entry[0]) for name, entry in _FUNCTIONS.items()})
# In place of simpleeval's own look-up, which is slow for a function and would hide a fact's KeyError or TypeError.
_EVALUATOR.nodes[ast.Name] = _look_up


def parse_expression(node: Node, names: Collection[str]) -> Expression:
    """Parse `node`, refusing any syntax off the allow-list and any name outside `names`."""
    text = node.text()
    if text.lower() in TRUTHS:
        text = str(TRUTHS[text.lower()])
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise node.error(f"the expression is longer than {MAX_EXPRESSION_LENGTH:,} characters. Split the rule.")
    if "#" in text:
        raise node.error("a comment inside an expression would hide the rest of it. Move it above the key.")
    try:
        tree = ast.parse(text, mode="eval").body
    except SyntaxError as error:
        raise node.error(f"{text!r} is not a valid expression: {error.msg}.") from None
    except (MemoryError, RecursionError):  # how Python's parser says that it is out of stack
        raise node.error("the expression is nested too deeply. Split the rule.") from None
    _check(tree, node, names, 0)
    return Expression(text, tree)


def _check(tree: ast.AST, node: Node, names: Collection[str], depth: int) -> None:
    if depth > MAX_EXPRESSION_DEPTH:
        raise node.error("the expression is nested too deeply. Split the rule.")
    match tree:
        case ast.Name(id=name):
            if name not in names:
                raise node.error(unknown("fact or threshold", name, names))
            return
        case ast.Constant(value=int(number)) if number > sys.float_info.max:
            raise node.error("a number is too large.")
        case ast.Constant(value=int() | float() | str()):
            return
        case ast.BinOp(left=ast.Constant(value=str())) | ast.BinOp(right=ast.Constant(value=str())):
            raise node.error("arithmetic on text is not allowed.")
        case ast.Call(func=ast.Name(id=name), args=arguments, keywords=[]):
            if name not in _FUNCTIONS:
                raise node.error(unknown("function", name, _FUNCTIONS))
            if not _FUNCTIONS[name][1] <= len(arguments) <= _FUNCTIONS[name][2]:
                raise node.error(f"{name}() cannot take {len(arguments)} argument(s).")
            children: list[ast.AST] = [*arguments]
        case _ if type(tree) in _SYNTAX:
            children = list(ast.iter_child_nodes(tree))
        case _:
            raise node.error(
                f"{node.text()!r} uses syntax that is not allowed ({type(tree).__name__}). Use names, numbers, text, "
                f"< <= > >= == !=, and, or, not, + - * /, if-else and the functions {', '.join(_FUNCTIONS)}."
            )
    for child in children:
        _check(child, node, names, depth + 1)
