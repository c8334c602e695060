"""Reading a gettext file, and checking it against the site's own catalogue."""

import gettext
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from babel import Locale
from babel.core import get_locale_identifier
from babel.messages import Catalog, Message
from babel.messages.pofile import PoFileError, read_po

from wordle_tree.errors import InputError
from wordle_tree.site.number_formats import DIGITS
from wordle_tree.text import count_of, name_some, quoted

ENGLISH = "en"
PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FOLDER = files("wordle_tree.site_templates") / "text"
_MOST_MEBIBYTES = 4  # a whole translation is a hundredth of this


@dataclass(frozen=True)
class Translation:
    locale: Locale
    tag: str
    """The name of the language for browsers."""
    messages: dict[str, list[str]]
    """By the English text, or its singular: a translation for each plural form."""
    form_of: Callable[[int], int]
    """Which plural form goes with a count."""
    script: bytes
    """The messages that the pages' scripts need, as `common/text.ts` expects them."""
    notes: list[str]


def read_translation(language: str) -> Translation:
    """Read a translation that comes with the package, by its code, or else a .po file."""
    source = _source_of(language)
    given = _parse(source)
    if given.locale is None:
        raise InputError(
            f'{source.name} needs a known language in its header, as in "Language: es".'
        )
    try:
        # This admits only arithmetic, so the same expression is safe in a script.
        form_of = gettext.c2py(given.plural_expr)
    except ValueError:
        raise InputError(f"{source.name} has a Plural-Forms that cannot be read.") from None

    wanted = [message for message in _parse(_FOLDER / "messages.pot") if message.id]
    messages = {}
    for_scripts = {}
    for message in wanted:
        english = _forms(message.id)[0]
        if forms := _finished_forms(given.get(message.id), source.name):
            messages[english] = forms
            if any(path.endswith(".ts") for path, _ in message.locations):
                for_scripts[english] = forms

    notes = []
    if missing := len(wanted) - len(messages):
        notes.append(f"{source.name} lacks {count_of(missing, 'text')}, left in English.")
    # Babel 2.16 drops the modifier from some locales, so it is read from the header itself.
    tag = _language_tag(given.locale, modifier=str(given.locale_identifier).partition("@")[2])
    tag_with_digits = f"{tag}-u-nu-{DIGITS}"
    script = (
        f"catalogue={{language:{json.dumps(tag_with_digits)},messages:{json.dumps(for_scripts)},"
        f"formOf:n=>({given.plural_expr})}};\n"
    )
    return Translation(given.locale, tag, messages, form_of, script.encode(), notes)


def _language_tag(locale: Locale, modifier: str) -> str:
    """The BCP 47 tag that browsers need.

    gettext's modifier is a script, as in `sr@latin`, or a variant, as in `ca@valencia`.
    Any other, such as `@euro`, says nothing about the language.
    """
    names = Locale(ENGLISH)
    scripts = {name.lower(): code for code, name in names.scripts.items()}
    script = scripts.get(modifier.lower(), locale.script)
    variant = modifier if modifier.upper() in names.variants else locale.variant
    parts = locale.language, locale.territory, script, variant and variant.lower()
    return get_locale_identifier(parts, sep="-")


def _source_of(language: str) -> Traversable:
    bundled = {
        file.name.removesuffix(".po"): file
        for file in _FOLDER.iterdir()
        if file.name.endswith(".po")
    }
    source = bundled.get(language.lower(), Path(language))
    if not source.is_file():
        known = name_some([ENGLISH, *sorted(bundled)])
        raise InputError(f"--language takes {known}, or a .po file. {quoted(language)} is neither.")
    return source


def _parse(source: Traversable) -> Catalog:
    most_bytes = _MOST_MEBIBYTES << 20
    with source.open("rb") as file:
        content = file.read(most_bytes + 1)
    if len(content) > most_bytes:
        raise InputError(
            f"{source.name} is over the limit of {_MOST_MEBIBYTES} MiB for a catalogue."
        )
    try:
        return read_po(content.decode("utf-8-sig").splitlines(), abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        raise InputError(f"{source.name} is not a gettext file in UTF-8: {error}") from None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    """Babel gives one text as it is, and plural forms as a sequence."""
    if isinstance(text, str):
        return [text]
    return list(text or [""])


def _finished_forms(message: Message | None, file_name: str) -> list[str]:
    """A message's translations, or none if it is missing, unfinished or marked as a guess."""
    if message is None or message.fuzzy:
        return []
    forms = _forms(message.string)
    if not all(forms):
        return []
    english = _forms(message.id)
    offered = set(PLACEHOLDER.findall(" ".join(english)))
    used = set(PLACEHOLDER.findall(" ".join(forms)))
    unknown = used - offered
    dropped = offered - used - {"count"}  # a language may put a count into words
    if wrong := unknown | dropped:
        raise InputError(
            f"{file_name}, line {message.lineno}: {{{min(wrong)}}} must be in both "
            f"{quoted(english[0])} and its translation, or in neither."
        )
    return forms
