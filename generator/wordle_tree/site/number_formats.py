"""Numbers and dates as a language writes them, always in the digits 0 to 9.

The pages' scripts ask for the same digits, so no page has two kinds.
"""

import re
from datetime import date
from decimal import Decimal
from functools import lru_cache

from babel import Locale
from babel.dates import format_date
from babel.numbers import format_decimal, format_percent

DIGITS = "latn"  # Unicode's name for 0 to 9
_REMEMBERED = 1 << 16  # a site shows the same few thousand figures again and again


@lru_cache(_REMEMBERED)
def decimal(number: float | Decimal, places: int, locale: Locale, *, grouped: bool = True) -> str:
    """A number with just so many decimal places."""
    pattern = _with_places(locale.decimal_formats[None].pattern, places)
    return format_decimal(number, pattern, locale, group_separator=grouped, numbering_system=DIGITS)


@lru_cache(_REMEMBERED)
def percent(share: float, places: int, locale: Locale) -> str:
    """A share of 1 as a percentage, with just so many decimal places."""
    pattern = _with_places(locale.percent_formats[None].pattern, places)
    return format_percent(share, pattern, locale, numbering_system=DIGITS)


def day(when: date, locale: Locale) -> str:
    return format_date(when, "long", locale)


def _with_places(pattern: str, places: int) -> str:
    """Change the decimal places of a pattern such as `#,##0.###`, and keep its groups and signs."""
    last_digits = "0." + "0" * places if places else "0"
    return re.sub(r"0(\.#+)?", last_digits, pattern)
