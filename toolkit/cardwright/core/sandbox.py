"""Jinja's sandbox, with a budget, for the frames and expressions that games supply."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from functools import cache
from operator import contains
from time import perf_counter
from typing import Any, TypeVar

from jinja2 import BaseLoader, ChainableUndefined, Template, TemplateSyntaxError, Undefined, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import SecurityError
from jinja2.parser import Parser
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing
from jinja2.visitor import NodeTransformer
from msgspec import Struct

from cardwright.core import limits, sandbox_filters
from cardwright.core.errors import ContentError
from cardwright.core.sandbox_budget import ITEM, Budget, OverBudget, TimeAllowance
from cardwright.core.time_limit import OutOfTime, time_limited

Result = TypeVar("Result")

_LARGEST_POWER = 16
_LARGEST_NUMBER = 10**15
_PADDING_METHODS = {"center", "ljust", "rjust", "zfill", "expandtabs", "format", "format_map", "to_bytes"}
_RESULT = "result"
_JINJA_KEYWORDS = ("_loop_vars", "_block_vars")


class Record(Struct, frozen=True):
    """Expressions read it like a dictionary, but it takes far less memory."""

    def get(self, name: str, default: Any = None) -> Any:
        return default if name.startswith("_") else getattr(self, name, default)


def _through(name: str, node: nodes.Expr) -> nodes.Expr:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno, environment=node.environment)


class _Metering(NodeTransformer):
    """Makes loops pay for their turns, and all that joins or nests values pay for their size."""

    def generic_visit(self, node: nodes.Node, *arguments: Any, **keywords: Any) -> nodes.Node:
        super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _through("counted", node.iter)  # type: ignore[arg-type]
        elif isinstance(node, nodes.Concat | nodes.Output):
            node.nodes = [each if _is_literal(each) else _through("weighed", each) for each in node.nodes]
        elif isinstance(node, nodes.List | nodes.Dict | nodes.Tuple) and not _is_literal(node):
            return node if getattr(node, "ctx", "load") != "load" else _through("weighed", node)
        return node


def _is_literal(node: nodes.Node) -> bool:
    return isinstance(node, nodes.Literal | nodes.Pair) and all(map(_is_literal, node.iter_child_nodes()))


class _MeteredCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        super().visit_Template(_Metering().visit(node), frame)


class _Expression:
    """Keeps one context for all its runs, since making one takes longer than most expressions do."""

    def __init__(self, sandbox: "Sandbox", source: str) -> None:
        parser = Parser(sandbox, f"({source})", state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            raise TemplateSyntaxError("chunk after expression", parser.stream.current.lineno)
        tree = sandbox.rewrite(source, tree)
        read = {each.name for each in (tree, *tree.find_all(nodes.Name)) if isinstance(each, nodes.Name)}
        self.names = read - sandbox.globals.keys()
        self._globals = {name: sandbox.globals[name] for name in read - self.names}
        body = nodes.Template([nodes.Assign(nodes.Name(_RESULT, "store"), tree, lineno=1)], lineno=1)
        template = sandbox.from_string(body.set_environment(sandbox))  # type: ignore[arg-type]
        self._render, self._context = template.root_render_func, template.new_context({}, shared=True)

    def value(self, values: Mapping[str, Any]) -> Any:
        context = self._context
        context.parent = {**self._globals, **values} if self._globals else values  # type: ignore[assignment]
        for _ in self._render(context):
            pass
        result = context.vars.pop(_RESULT)
        return None if isinstance(result, Undefined) else result


class Sandbox(ImmutableSandboxedEnvironment):
    """A missing field is empty rather than an error, since one frame serves cards with different fields."""

    code_generator_class = _MeteredCode
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __init__(self, loader: BaseLoader | None = None) -> None:
        super().__init__(
            loader=loader, autoescape=True, undefined=ChainableUndefined, auto_reload=False, optimized=False
        )
        del self.globals["lipsum"]
        self._budget, self.time = Budget(), TimeAllowance()
        sandbox_filters.install(self, self._budget)
        self.tests["has"] = contains
        self.rewrite: Callable[[str, nodes.Expr], nodes.Expr] = lambda _, tree: tree
        """Sees each expression once, before it is compiled."""
        self._too_costly: dict[str, ContentError] = {}
        self._plain_template = cache(
            lambda text: self.from_string("{% autoescape false %}" + text + "{% endautoescape %}")
        )
        self._expression = cache(lambda source: self.guarded(source, _Expression, self, source))

    def evaluate(self, expression: str, values: Mapping[str, Any]) -> Any:
        """The value of an expression, or None where it names something that is not there."""
        if expression.isidentifier() and expression in values:
            return values[expression]
        return self.guarded(expression, self._expression(expression).value, values)

    def names_in(self, expression: str) -> set[str]:
        """The variables that an expression reads."""
        return self._expression(expression).names

    def expand(self, template: str, values: Mapping[str, Any]) -> str:
        """A named template's markup, with the values escaped."""
        return self.guarded(template, lambda: _written(self.get_template(template), values))

    def write(self, text: str, values: Mapping[str, Any]) -> str:
        """A message, with its {{ expressions }} filled in as plain text."""
        return self.guarded(text, lambda: _written(self._plain_template(text), values)) if "{" in text else text

    @time_limited
    def guarded(self, source: str, work: Callable[..., Result], *arguments: Any) -> Result:
        """Runs some of a game's code on a fresh budget. Raises ContentError however it fails."""
        if source in self._too_costly:  # It would only use up its budget again, for every card.
            raise self._too_costly[source].with_traceback(None)
        self.time.require()
        self._budget.steps = self._budget.size = 0
        start = perf_counter()
        try:
            return work(*arguments)
        except ContentError:
            raise
        except TemplateSyntaxError as error:
            message = f"the template cannot be read: {error.message}"
            raise ContentError("bad-template", message, "correct the Jinja here", error.lineno) from None
        except (SecurityError, OutOfTime) as error:
            message = f"the template is not allowed to do this: {error}"
            hint = "templates can only read a card's fields and do a modest amount of work"
            refusal = ContentError("unsafe-template", message, hint, _template_line(error))
            if isinstance(error, OverBudget | OutOfTime):
                self._too_costly[source] = refusal
            raise refusal from None
        except Exception as error:  # A game's own code can fail in any way that Python can.
            message = f"the template failed: {error}"
            hint = "check the names of its filters and tests, and that each field is the kind of value that it expects"
            raise ContentError("bad-template", message, hint, _template_line(error)) from None
        finally:
            self.time.spend(source, start)

    def concat(self, pieces: Iterable[str]) -> str:
        """Joins what a macro or a block has written."""
        return "".join(self._budget.weighed(list(pieces)))

    def call(self, context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        budget = self._budget
        budget.step()
        if not isinstance(function, Macro):
            arguments = tuple(list(each) if isinstance(each, Iterator) else each for each in arguments)
            given = [*arguments, *(value for name, value in keywords.items() if name not in _JINJA_KEYWORDS)]
            budget.weighed(given)
            if isinstance(text := getattr(function, "__self__", None), str | bytes):
                # A separator's `join` is the filter with its parts the other way round.
                value, settings = (given[0], [text]) if function.__name__ == "join" and given else (text, given)
                budget.multiplied(settings, sandbox_filters.repeats_in(function.__name__, value, settings))
                budget.weighed(text)
        return super().call(context, function, *arguments, **keywords)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field called `items` or `values` is the field, not the method of the dictionary that holds it.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        if attribute in _PADDING_METHODS and isinstance(obj, str | int):
            return self.unsafe_undefined(obj, attribute)
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        # `labels[id]` has no entry for a card called `pop`, whatever methods a dictionary has.
        if isinstance(obj, dict | Record) and isinstance(argument, str):
            value = obj.get(argument, missing)
            return self.undefined(obj=obj, name=argument) if value is missing else value
        return super().getitem(obj, argument)

    def unsafe_undefined(self, obj: Any, attribute: str) -> Any:
        raise SecurityError(f"it reads `{attribute}`")

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "+":
            if isinstance(left, Sized) and isinstance(right, Sized):  # What writes a list out pays for its depth.
                self._budget.spend((len(left) + len(right)) * (1 if isinstance(left, str) else ITEM))
            return left + right
        if operator == "%" and isinstance(left, str):
            raise SecurityError("it formats text with `%`; join the parts with `~`")
        if operator == "**" and abs(right) > _LARGEST_POWER:
            raise SecurityError(f"it raises to a power above {_LARGEST_POWER}")
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, Sized) and isinstance(times, int):
                if len(repeated) * times > limits.TEMPLATE_STEPS:
                    raise SecurityError(f"it makes a value of more than {limits.TEMPLATE_STEPS:,} items")
                self._budget.multiplied(repeated, times)
            if isinstance(repeated, int) and abs(repeated) > _LARGEST_NUMBER:
                raise SecurityError(f"it works with a number above {_LARGEST_NUMBER:,}")
        return super().call_binop(context, operator, left, right)


def _written(template: Template, values: Mapping[str, Any]) -> str:
    pieces, length = [], 0
    for piece in template.generate(values):
        pieces.append(piece)
        if (length := length + len(piece)) > limits.TEMPLATE_CHARACTERS:
            raise OverBudget(f"it makes more than {limits.TEMPLATE_CHARACTERS:,} characters")
    return "".join(pieces)


def _template_line(error: BaseException) -> int:
    """Jinja rewrites a traceback so that a template's frames carry the template's own line numbers."""
    line, trace = 0, error.__traceback__
    while trace:
        if "__jinja_exception__" in trace.tb_frame.f_globals:
            line = line or trace.tb_lineno
        trace = trace.tb_next
    return line
