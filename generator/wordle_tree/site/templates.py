"""Jinja, with the functions and filters that the templates use."""

from collections.abc import Mapping
from functools import cache, partial
from importlib.resources import files
from typing import Any

from jinja2 import BytecodeCache, Environment, PackageLoader, StrictUndefined
from jinja2.bccache import Bucket
from markupsafe import Markup

from wordle_tree.game.modes import Mode
from wordle_tree.site import names
from wordle_tree.site.catalogue import Catalogue
from wordle_tree.site.language import Language
from wordle_tree.site.table_text import cell_text, column_of

PACKAGE = "wordle_tree.site_templates"


class _CompiledTemplates(BytecodeCache):
    """Compiling is half the time of a small site, so a process does it only once."""

    def __init__(self) -> None:
        self._code: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._code:
            bucket.bytecode_from_string(self._code[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key] = bucket.bytecode_to_string()


_COMPILED = _CompiledTemplates()


def environment_for(
    text: Catalogue, word_language: Language | None, site_values: Mapping[str, Any]
) -> Environment:
    """Every template and macro sees the `site_values`."""
    environment = Environment(
        loader=PackageLoader(PACKAGE, "."),
        bytecode_cache=_COMPILED,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    environment.globals.update(
        site_values,
        t=text.t,
        plural=text.plural,
        text=text,
        modes=list(Mode),
        language=word_language,
        # The attributes for an element that holds words of the game.
        voice=Markup(" lang={} dir={}").format(*word_language) if word_language else "",
        inline=_inline,
        zip=zip,
    )
    environment.filters.update(
        decimal=text.decimal,
        percent=text.percent,
        day=text.day,
        spoken=cache(partial(_spoken, text=text)),
        mode_name=partial(names.mode_name, text=text),
        strategy_name=partial(names.strategy_name, text=text),
        strategy_meaning=partial(names.strategy_meaning, text=text),
        column=cache(partial(column_of, text=text)),
        cell_text=partial(cell_text, text=text),
    )
    return environment


def _inline(path: str) -> Markup:
    """One of our own styles or scripts, for a page that cannot link to it."""
    return Markup(files(PACKAGE).joinpath(path).read_text("utf-8"))


def _spoken(colours: str, text: Catalogue) -> Markup:
    """A row's colours, as a screen reader should say them."""
    meanings = {"B": text.t("absent"), "Y": text.t("elsewhere"), "G": text.t("correct")}
    return Markup(", ").join(meanings[colour] for colour in colours)
