"""The site's text in one language. English stands in the source; any other is a gettext file."""

import re
from datetime import date
from decimal import Decimal, InvalidOperation
from functools import lru_cache

from babel import Locale
from markupsafe import Markup, escape

from wordle_tree.site import number_formats
from wordle_tree.site.translations import ENGLISH, PLACEHOLDER, read_translation

_LEAST_SHARE = 0.001  # that one decimal place of a percentage can show
_REMEMBERED = 1 << 16  # sentences, most of which come again on many pages


class Catalogue:
    """`t` and `plural` give HTML, and fill each `{name}` as `common/text.ts` does.

    `language` is a code, such as "es", or the path of a .po file.
    """

    def __init__(self, language: str = ENGLISH) -> None:
        translation = None if language.lower() == ENGLISH else read_translation(language)
        self._translation = translation
        self._messages = translation.messages if translation else {}
        self._locale = translation.locale if translation else Locale(ENGLISH)
        self._fill = lru_cache(_REMEMBERED, typed=True)(self._filled)
        self.code = translation.tag if translation else ENGLISH
        self.direction = self._locale.text_direction
        self.script = translation.script if translation else None
        self.notes = translation.notes if translation else []

    def t(self, text: str, **values: object) -> Markup:
        """Translate a text, and put in the values."""
        forms = self._messages.get(text, [text])
        return self._fill(forms[0], **values)

    def plural(self, one: str, many: str, count: int, **values: object) -> Markup:
        """The same for a text whose form depends on `{count}`."""
        if self._translation and one in self._messages:
            forms = self._messages[one]
            text = forms[min(self._translation.form_of(count), len(forms) - 1)]
        else:
            text = one if count == 1 else many
        return self._fill(text, count=count, **values)

    def decimal(self, number: float, places: int = 0) -> str:
        return number_formats.decimal(number, places, self._locale)

    def percent(self, share: float) -> str:
        """A share that is too small to show is given as under the least that can be."""
        shown = number_formats.percent(max(share, _LEAST_SHARE), 1, self._locale)
        if share < _LEAST_SHARE / 2:
            return self.t("under {share}", share=shown)
        return shown

    def day(self, when: date) -> str:
        return number_formats.day(when, self._locale)

    def localised(self, figure: str) -> str:
        """A figure from a CSV, with the places that it had there. Other text stays as it is."""
        try:
            number = Decimal(figure)
        except InvalidOperation:
            return figure
        if not number.is_finite() or "e" in figure.lower():
            return figure
        places = len(figure.partition(".")[2])
        return number_formats.decimal(number, places, self._locale, grouped=False)

    def _filled(self, text: str, **values: object) -> Markup:
        def value_of(placeholder: re.Match[str]) -> str:
            value = values[placeholder[1]]
            return self.decimal(value) if isinstance(value, int) else escape(value)

        return Markup(PLACEHOLDER.sub(value_of, escape(text)))
