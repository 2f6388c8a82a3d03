"""Have markdown-exec run a block, and evaluate an expression. Results are kept between builds."""

import builtins
import inspect
import logging
import math
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from functools import partial
from importlib import import_module
from io import StringIO
from numbers import Integral, Number
from pathlib import Path
from types import ModuleType
from typing import Any

import markdown_exec
from markdown import Markdown
from markupsafe import Markup

from puzzles.plugin import beside, clock, memo, reads, rounding, scope, sessions
from puzzles.plugin.fences import PROMPTS, Fence
from puzzles.plugin.mistakes import Refusal, explain, places

_FILE = "<code block: expression>"  # named as markdown-exec names a block
_FUTURE = r"(?ms)\A(.*^from __future__ [^\n]*\n)?"  # no statement may come before these
_RAISE_THE_LIMIT = "set time_limit under puzzles in mkdocs.yml"
_OR_SHARE = ', or add session="page" to share its names with the page'
_AS_PRINTED = {"html": True, "source": "", "id": ""}  # so it gives the output back unconverted

_sessions: dict[str, sessions.Names] = {}
_page = sessions.Page()
_folder: beside.Folder | None = None
_seconds = 0.0


class _Raising(logging.Logger):
    """markdown-exec would warn of a failed block and publish the traceback. This raises it."""

    def warning(self, *_: object, **__: object) -> None:
        raise


markdown_exec.patch_loggers(_Raising)


def begin(folder: str, time_limit: float) -> None:
    """Start a build of the site whose settings are in this folder."""
    global _seconds, _page, _folder
    if _folder and (_folder.path != Path(folder).absolute() or _folder.edited()):
        forget()
    if _folder:
        _folder.leave()
    _seconds, _page, _folder = time_limit, sessions.Page(), beside.Folder(folder)
    os.environ["MKDOCS_CONFIG_DIR"] = folder
    markdown_exec.MarkdownConverter.counter = 0
    while _sessions:
        _sessions.popitem()[1].clear()


def reach(page: str, line: int) -> None:
    """Say where the code that runs next stands, since a page's names change from block to block."""
    _on(page).line = line


def _on(page: str) -> sessions.Page:
    global _page
    if _page.file != page:
        _page = sessions.Page(page)
    return _page


def watched() -> list[str]:
    """The author's files, other than pages, whose edits the preview must follow."""
    return _folder.watched() if _folder else []


def printed(fence: Fence, options: dict[str, Any], page: str, md: Markdown) -> str:
    """What a block prints. It is kept if the block is Python that depends on its own code alone."""
    run = partial(_run, fence, options, page, md)
    if not options["session"]:
        _on(page).apart.append(fence.code)
        if fence.language == "python" and not options["workdir"]:
            return memo.kept(("block", scope.key(fence.code, page), options["width"]), run)
    memo.spoil()
    try:
        with reads.noting({}):
            return run()
    finally:
        if options["session"] in _sessions:
            _on(page).ran(_sessions[options["session"]])


def _run(fence: Fence, options: dict[str, Any], page: str, md: Markdown) -> str:
    """Python gains a line, which stands for the fence's first when a mistake's line is counted."""
    code = fence.code
    arguments = f"globals(), {code!r}, {page!r}, {options['session']!r}"
    prelude = f"__import__('sys').modules[{__name__!r}].prepare({arguments})\n"
    if fence.language == "python":
        code = re.sub(_FUTURE, lambda future: future[0] + prelude, code, count=1)
    elif fence.language == "pycon":
        prelude = ">>> " + prelude
        code = prelude + code
    try:
        with _blamed_on_page():
            output = markdown_exec.formatter(code, fence.language, "", options | _AS_PRINTED, md)
    except Refusal as refusal:
        if fence.language == "pycon":  # only prompted lines ran, and if interactive, one by one
            lines = enumerate(code.split("\n"))
            ran = [at for at, line in lines if line.startswith(PROMPTS["pycon"])]
            refusal.offset = 0 if options["interactive"] else ran[refusal.offset]
        raise
    if fence.language == "python" and not (output.strip() or options["session"]):
        defines = bool(re.search(r"(?m)^(def|class|import|from) ", fence.code))
        raise Refusal("the block prints nothing: put its result in print(…)" + _OR_SHARE * defines)
    return str(output).replace(prelude, "").strip("\n")


def prepare(names: dict[str, Any], code: str, page: str, session: str) -> None:
    """Give a block the page's names, and a `print` that checks its values and takes `sep`."""
    publish = names["print"]

    def page_print(*values: object, **options: Any) -> None:
        output = StringIO()
        print(*map(_printable, values), **{"file": output, **options})
        publish(output.getvalue(), end="")

    names |= scope.names(code, page) | names | {"__name__": "__main__", "print": page_print}
    if session:
        _sessions[session] = names


def value(expression: str, page: str) -> int | Fraction | str:
    """An inline expression's value: an exact number, Markup, or else text."""
    if _own_names(expression, page):
        return _shown(expression, page)
    return memo.kept(("value", expression, page), partial(_shown, expression, page))


def _shown(expression: str, page: str) -> int | Fraction | str:
    found = result(expression, page)
    with _blamed_on_page():
        if isinstance(found, bool) or (isinstance(found, float) and not math.isfinite(found)):
            raise Refusal(f"it gives {found}, where a number or text is needed")
        if isinstance(found, Fraction):
            return found
        if isinstance(found, Integral):
            return int(found)
        text = _printable(found)
        if not isinstance(found, str | Number | Markup) and text == repr(found):
            raise Refusal(f"it gives a {type(found).__name__}, where a number or text is needed")
    if not text.strip():
        raise Refusal("it gives nothing to show")
    return text


def result(expression: str, page: str) -> Any:
    """What an expression or a question's code gives, of whatever type."""
    if not _own_names(expression, page):
        return memo.kept(("result", expression, page), partial(_evaluate, expression, page, {}))
    with _on(page).names() as own, reads.noting({}):
        try:
            return _evaluate(expression, page, own)
        except Refusal:
            # A block's `layouts = […]` or `sum = 0` must not spoil `layouts.count` or `sum(…)`.
            if hiding := own.keys() & {*scope.names(expression, page), *vars(builtins)}:
                with suppress(Refusal):
                    return _evaluate(expression, page, {n: own[n] for n in own.keys() - hiding})
            raise


def _own_names(expression: str, page: str) -> set[str]:
    defined = {name for _, _, names in _on(page).steps for name in names}
    return defined & scope.mentioned(expression)


def _evaluate(expression: str, page: str, own: sessions.Names) -> Any:
    with _blamed_on_page():
        given = scope.names(expression, page)
        # A session that began in another puzzle's folder holds that puzzle's `figures`.
        own = {name: it for name, it in own.items() if name not in given or not _is_ours(it)}
        return eval(compile(expression, _FILE, "eval"), {"round": rounding.half_up} | given | own)


def _is_ours(thing: object) -> bool:
    return isinstance(thing, ModuleType) and thing.__name__.startswith("puzzles.")


def written(number: int | Fraction) -> str:
    """A number as the site writes it."""
    with _blamed_on_page():
        return str(import_module("puzzles.render.html").number(number))


def forget() -> None:
    """Drop every kept result, because the package or the author's own code has changed."""
    memo.forget()
    if _folder:
        _folder.unload()
    scope.modules_in.cache_clear()


def _printable(thing: object) -> str:
    if thing is None:
        raise Refusal("it gives None: a function must return what is to be shown")
    if inspect.isroutine(thing) or isinstance(thing, partial):
        raise Refusal("it gives a function, not its result: add (…) to call it")
    if inspect.isclass(thing):
        return str(thing)
    if hasattr(thing, "savefig"):
        raise Refusal('print a Figure as render.charts.figure(fig, caption="…", description="…")')
    if hasattr(thing, "__html__"):
        return Markup(thing)
    plain = type(thing).__str__ is object.__str__ and type(thing).__repr__ is object.__repr__
    if plain or isinstance(thing, ModuleType | Iterator):
        raise Refusal(f"it gives a {type(thing).__name__}, which cannot be shown")
    return str(thing)


@contextmanager
def _blamed_on_page() -> Iterator[None]:
    """Turn whatever goes wrong, `sys.exit(0)` too, into a Refusal at the page's own line."""
    try:
        with clock.limit(_seconds):
            yield
    except KeyboardInterrupt:
        raise
    except BaseException as caught:
        error = caught
        while isinstance(error, markdown_exec.ExecutionError) and error.__cause__:
            error = error.__cause__
        if isinstance(error, markdown_exec.ExecutionError):
            said = " ".join(str(error).split("\n")[1:-1]).strip()[-200:]
            cause = f"the shell exits with status {error.returncode}: {said}"
            raise Refusal(cause.removesuffix(": ")) from error
        lines = dict(places(error))
        own = next((file for file in lines if file.startswith("<code block")), _FILE)
        cause = explain(error) + _advice(error)
        if isinstance(error, clock.TimeUp):
            cause = f"still running after {_seconds:g} s; if it needs longer, {_RAISE_THE_LIMIT}"
        raise Refusal(cause, (lines.get(own) or 1) - 1) from error


def _advice(error: BaseException) -> str:
    """Where in the author's own file it went wrong, or how to reach a name that is out of sight."""
    if _folder and (place := _folder.place_of(error)):
        return f" (at {place})"
    if isinstance(error, NameError) and (name := error.name):
        if _folder and (_folder.path / f"{name}.py").is_file():
            return f'; import {name} in a block with session="page"'
        defining = rf"(?m)^(?:(?:def|class|import|from .* import) .*\b{name}\b|{name} *=)"
        if any(re.search(defining, code) for code in _page.apart):
            return '; add session="page" to the block that defines it'
    return ""
