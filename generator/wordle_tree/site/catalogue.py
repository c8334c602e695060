"""The site's text in one language. English stands in the source; any other is a gettext file."""

import gettext
import json
import re
from functools import lru_cache
from importlib.resources import files
from pathlib import Path
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from wordle_tree.errors import InputError
from wordle_tree.text import count_of, name_some, quoted

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

ENGLISH = "en"
_FOLDER = files("wordle_tree.site_templates") / "text"
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_MOST_BYTES = 4 << 20


class Catalogue:
    """`t` and `plural` give HTML, and fill each `{name}` as `common/text.ts` does."""

    def __init__(self, language: str = ENGLISH) -> None:
        self.code, self.direction = ENGLISH, "ltr"
        self.notes: list[str] = []
        self.script: bytes | None = None  # for the pages' scripts
        self._messages: dict[str, list[str]] = {}
        self._form_of, self._symbols, self._percent = (
            gettext.c2py("n != 1"),
            {44: ",", 46: "."},
            "{}%",
        )
        self._fill = lru_cache(1 << 16, typed=True)(self._filled)
        if language.lower() != ENGLISH:
            self._read(language)

    def t(self, text: str, **values: object) -> Markup:
        return self._fill(self._messages.get(text, [text])[0], **values)

    def plural(self, one: str, many: str, count: int, **values: object) -> Markup:
        forms = self._messages.get(one)
        text = (
            forms[min(self._form_of(count), len(forms) - 1)] if forms else (many, one)[count == 1]
        )
        return self._fill(text, count=count, **values)

    def decimal(self, number: float, digits: int = 0) -> str:
        return self.localised(f"{number:,.{digits}f}")

    def localised(self, figure: str) -> str:
        return figure.translate(self._symbols)

    def percent(self, share: float) -> str:
        shown = self._percent.format(self.decimal(100 * max(share, 0.001), 1))
        return shown if share >= 0.0005 else self.t("under {share}", share=shown)

    def _filled(self, text: str, **values: object) -> Markup:
        def value_of(found: re.Match[str]) -> str:
            value = values[found[1]]
            return self.decimal(value) if isinstance(value, int) else escape(value)

        return Markup(_PLACEHOLDER.sub(value_of, escape(text)))

    def _read(self, language: str) -> None:
        from babel.numbers import get_decimal_symbol, get_group_symbol

        bundled = {f.name[:-3]: f for f in _FOLDER.iterdir() if f.name.endswith(".po")}
        source = bundled.get(language.lower(), Path(language))
        if not source.is_file():
            known = name_some([ENGLISH, *sorted(bundled)])
            raise InputError(
                f"--language takes {known}, or a .po file. {quoted(language)} is neither."
            )
        with source.open("rb") as file:
            given = _parsed(file.read(_MOST_BYTES + 1), source.name)
        locale, wanted = given.locale, _parsed((_FOLDER / "messages.pot").read_bytes(), "")
        if locale is None:
            raise InputError(
                f'{source.name} needs a known language in its header, as in "Language: es".'
            )
        try:
            self._form_of = gettext.c2py(given.plural_expr)  # which admits only arithmetic
        except ValueError:
            raise InputError(f"{source.name} has a Plural-Forms that cannot be read.") from None
        self.code, self.direction = str(locale).replace("_", "-"), locale.text_direction
        self._symbols = {ord(","): get_group_symbol(locale), ord("."): get_decimal_symbol(locale)}
        self._percent = re.sub("[#,0]+", "{}", locale.percent_formats[None].pattern.split(";")[0])

        in_scripts, missing = {}, 0
        for message in filter(lambda message: message.id, wanted):
            english, forms = _forms(message.id), _translation(given.get(message.id), source.name)
            if not forms:
                missing += 1
                continue
            self._messages[english[0]] = forms
            if any(path.endswith(".ts") for path, _ in message.locations):
                in_scripts[english[0]] = forms
        if missing:
            self.notes.append(f"{source.name} lacks {count_of(missing, 'text')}, left in English.")
        parts = json.dumps(self.code), json.dumps(in_scripts), given.plural_expr
        self.script = "catalogue={{language:{},messages:{},formOf:n=>({})}};\n".format(
            *parts
        ).encode()


def _parsed(content: bytes, name: str) -> "Catalog":
    from babel.messages.pofile import PoFileError, read_po

    if len(content) > _MOST_BYTES:
        raise InputError(f"{name} is over the limit of {_MOST_BYTES >> 20} MiB for a catalogue.")
    try:
        return read_po(content.decode("utf-8-sig").splitlines(), abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        raise InputError(f"{name} is not a gettext file in UTF-8: {error}") from None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else [*(text or [""])]


def _translation(message: "Message | None", name: str) -> list[str]:
    """Empty if it is missing, unfinished or marked as a guess."""
    if message is None or message.fuzzy or not all(forms := _forms(message.string)):
        return []
    english = _forms(message.id)
    known = {*_PLACEHOLDER.findall(" ".join(english))}
    used = {*_PLACEHOLDER.findall(" ".join(forms))}
    if wrong := sorted((used - known) | (known - used - {"count"})):
        raise InputError(
            f"{name}, line {message.lineno}: {{{wrong[0]}}} must be in both "
            f"{quoted(english[0])} and its translation, or in neither."
        )
    return forms
