"""Compiles templates to code that skips two of Jinja's steps, and so renders faster."""

from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import Context


class FinalizeOnly(CodeGenerator):
    """Writes `finalize(value)` in place of `escape(finalize(value))`, so `finalize` must escape.

    These are the two hooks by which `jinja2.nativetypes` changes the same thing.
    """

    def _output_child_pre(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        self.write("environment.finalize(")

    def _output_child_post(self, node: nodes.Expr, frame: Frame, finalize: object) -> None:
        self.write(")")


class PlainCalls(Context):
    """None of our functions wants the context, so a call need not look for `pass_context`."""

    def call(
        self,
        function: Any,
        /,
        *args: Any,
        _loop_vars: Any = None,
        _block_vars: Any = None,
        **kwargs: Any,
    ) -> Any:
        return function(*args, **kwargs)
