"""Jinja's sandbox, with a budget, for the frames and expressions that games supply."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from functools import cache
from operator import contains
from typing import Any

from jinja2 import BaseLoader, ChainableUndefined, Template, TemplateSyntaxError, meta, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.exceptions import SecurityError
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from cardwright.model import limits
from cardwright.model.errors import ContentError

_LARGEST_POWER = 16
_LARGEST_NUMBER = 10**15
# The first gives other bytes each time; the rest make a huge value from a small one.
_WITHHELD_FILTERS = ("random", "center", "indent", "format", "wordwrap", "slice", "batch", "pprint")
_PADDING_METHODS = {"center", "ljust", "rjust", "zfill", "expandtabs", "format", "format_map", "to_bytes"}


class _CountedLoops(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        for loop in list(node.find_all(nodes.For)):
            loop.iter = nodes.Filter(loop.iter, "counted", [], [], None, None, lineno=loop.lineno)
        super().visit_Template(node, frame)


class Sandbox(ImmutableSandboxedEnvironment):
    """A missing field is empty rather than an error, since one frame serves cards with different fields."""

    code_generator_class = _CountedLoops
    intercepted_binops = frozenset(("*", "**", "%"))

    def __init__(self, loader: BaseLoader | None = None) -> None:
        super().__init__(loader=loader, autoescape=True, undefined=ChainableUndefined, auto_reload=False)
        del self.globals["lipsum"]
        for name in _WITHHELD_FILTERS:
            del self.filters[name]
        self.filters.update(counted=self._counted, at_most=min, at_least=max)
        self.tests["has"] = contains
        self._steps = 0
        self._names: dict[str, set[str]] = {}
        self._plain_template = cache(
            lambda text: self.from_string("{% autoescape false %}" + text + "{% endautoescape %}")
        )
        self._expression = cache(lambda expression: self.compile_expression(f"({expression})"))

    def evaluate(self, expression: str, values: Mapping[str, Any]) -> Any:
        """The value of an expression, or None where it names something that is not there."""
        if expression.isidentifier() and expression in values:
            return values[expression]
        return self._guarded(lambda: self._expression(expression)(values))

    def names_in(self, expression: str) -> set[str]:
        """The variables that an expression reads."""
        if expression not in self._names:
            self._guarded(lambda: self._expression(expression))
            self._names[expression] = meta.find_undeclared_variables(self.parse("{{ (" + expression + ") }}"))
        return self._names[expression]

    def expand(self, template: str, values: Mapping[str, Any]) -> str:
        """A named template's markup, with the values escaped."""
        return self._run_template(lambda: self.get_template(template), values)

    def write(self, text: str, values: Mapping[str, Any]) -> str:
        """A message, with its {{ expressions }} filled in as plain text."""
        return self._run_template(lambda: self._plain_template(text), values) if "{" in text else text

    def _run_template(self, load: Callable[[], Template], values: Mapping[str, Any]) -> str:
        def run() -> str:
            pieces, length = [], 0
            for piece in load().generate(values):
                pieces.append(piece)
                if (length := length + len(piece)) > limits.TEMPLATE_CHARACTERS:
                    raise SecurityError(f"it makes more than {limits.TEMPLATE_CHARACTERS:,} characters")
            return "".join(pieces)

        return str(self._guarded(run))

    def _guarded(self, work: Callable[[], Any]) -> Any:
        self._steps = 0
        try:
            return work()
        except ContentError:
            raise
        except TemplateSyntaxError as error:
            message = f"the template cannot be read: {error.message}"
            raise ContentError("bad-template", message, "correct the Jinja here", error.lineno) from None
        except SecurityError as error:
            message = f"the template is not allowed to do this: {error}"
            hint = "templates can only read a card's fields and do a modest amount of work"
            raise ContentError("unsafe-template", message, hint, _template_line(error)) from None
        except Exception as error:  # A game's own code can fail in any way that Python can.
            message = f"the template failed: {error}"
            hint = "check that each field it uses is present, and is the kind of value that it expects"
            raise ContentError("bad-template", message, hint, _template_line(error)) from None

    def _spend(self) -> None:
        self._steps += 1
        if self._steps > limits.TEMPLATE_STEPS:
            raise SecurityError(f"it takes more than {limits.TEMPLATE_STEPS:,} steps")

    def _counted(self, items: Iterable[Any]) -> Iterator[Any]:
        for item in items:
            self._spend()
            yield item

    def call(self, context: Context, function: Any, /, *arguments: Any, **keywords: Any) -> Any:
        self._spend()
        return super().call(context, function, *arguments, **keywords)

    def getattr(self, obj: Any, attribute: str) -> Any:
        # A field called `items` or `values` is the field, not the method of the dictionary that holds it.
        if type(obj) is dict and attribute in obj:
            return obj[attribute]
        if attribute in _PADDING_METHODS and isinstance(obj, str | int):
            return self.unsafe_undefined(obj, attribute)
        return super().getattr(obj, attribute)

    def unsafe_undefined(self, obj: Any, attribute: str) -> Any:
        raise SecurityError(f"it reads `{attribute}`")

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if operator == "%" and isinstance(left, str):
            raise SecurityError("it formats text with `%`; join the parts with `~`")
        if operator == "**" and abs(right) > _LARGEST_POWER:
            raise SecurityError(f"it raises to a power above {_LARGEST_POWER}")
        for repeated, times in ((left, right), (right, left)):
            if isinstance(repeated, Sized) and isinstance(times, int) and len(repeated) * times > limits.TEMPLATE_STEPS:
                raise SecurityError(f"it makes a value of more than {limits.TEMPLATE_STEPS:,} items")
            if isinstance(repeated, int) and abs(repeated) > _LARGEST_NUMBER:
                raise SecurityError(f"it works with a number above {_LARGEST_NUMBER:,}")
        return super().call_binop(context, operator, left, right)


def _template_line(error: BaseException) -> int:
    """Jinja rewrites a traceback so that a template's frames carry the template's own line numbers."""
    line, trace = 0, error.__traceback__
    while trace:
        if "__jinja_exception__" in trace.tb_frame.f_globals:
            line = line or trace.tb_lineno
        trace = trace.tb_next
    return line
