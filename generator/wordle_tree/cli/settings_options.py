"""The settings of a build as options, for the four commands that take them."""

import inspect
from collections.abc import Callable, Sequence
from typing import Annotated, Any

from wordle_tree.arguments import COLUMNS, FLAG, NUMBER, TEXTS, WHOLE_NUMBER
from wordle_tree.cli.options import option
from wordle_tree.inputs.settings import DEFAULTS, OPTIONS, flag_of

Command = Callable[..., None]

_PARSED_AS: dict[Any, Any] = {
    FLAG: bool,
    WHOLE_NUMBER: int | None,
    NUMBER: float | None,
    TEXTS: list[str] | None,  # a list is an option that may repeat
    COLUMNS: list[str] | None,
}


def with_settings(*, without: Sequence[str] = ()) -> Callable[[Command], Command]:
    """Give a command an option for each setting. Its first argument gets them as a dictionary.

    Typer reads options from a function's signature and has no way to share a group of them. So
    this makes a function whose signature has the settings, and then the command's own options.
    """
    names = [name for name in OPTIONS if name not in without]

    def decorate(command: Command) -> Command:
        def call(**given: Any) -> None:
            options = {name: _value_of(name, given.pop(name)) for name in names}
            command(options, **given)

        _, *own = inspect.signature(command).parameters.values()
        parameters = [
            *map(_parameter_for, names),
            *(parameter.replace(kind=parameter.KEYWORD_ONLY) for parameter in own),
        ]
        call.__doc__ = command.__doc__
        call.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        vars(call)["__signature__"] = inspect.Signature(parameters)
        return call

    return decorate


def _parameter_for(name: str) -> inspect.Parameter:
    declared = OPTIONS[name]
    parsed_as = _PARSED_AS.get(declared.wanted, str | None)
    described = option(flag_of(name), declared.metavar, declared.panel, declared.help)
    return inspect.Parameter(
        name,
        inspect.Parameter.KEYWORD_ONLY,
        default=False if declared.wanted is FLAG else DEFAULTS[name],
        annotation=Annotated[parsed_as, described],
    )


def _value_of(name: str, parsed: Any) -> Any:
    is_negated = DEFAULTS[name] is True  # as with --no-fallback
    return not parsed if is_negated else parsed
