"""The protocol as TypeScript declarations, for checking the page."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import get_args

import msgspec

from kingspalace.protocol import actions, cards, messages, rules, values
from kingspalace.server.routes.api import API_ROUTES
from scripts.protocol.shapes import NOTICE, fields_of, given_by, is_only_a_base, notation_of, structs, taken_by

# A browser has an `Event` of its own.
ALIASES = {"GameEvent": cards.Event, "View": cards.View, "Badges": rules.Badges, "RuleValues": values.RuleValues}


def page_types() -> str:
    sent = [it for it in structs() if issubclass(it, actions.Action) and it is not actions.Action]
    lines = [
        f"// {NOTICE}",
        *(_interface(it) for it in structs() if it not in sent),
        *(f"export type {name} = {notation_of(shape)};" for name, shape in ALIASES.items()),
        "export interface Messages {",
        *(f"  {it.__struct_config__.tag}: {it.__name__};" for it in get_args(messages.Message)),
        "}",
        "export interface Actions {",
        *(f"  {it.__struct_config__.tag}: {_members(it, without='id')};" for it in sent),
        "}",
        *(line for method in ("GET", "POST", "DELETE") for line in _routes(method)),
    ]
    return "\n".join(lines) + "\n"


def _interface(struct: type[msgspec.Struct]) -> str:
    config = struct.__struct_config__
    members = _members(struct)
    if config.tag and not is_only_a_base(struct):
        members = f'{{ {config.tag_field}: "{config.tag}";{members[1:]}'
    return f"export interface {struct.__name__} {members}"


def _members(struct: type[msgspec.Struct], without: str = "") -> str:
    members = (f" {it.name}{'?' * it.is_optional}: {it.type};" for it in fields_of(struct) if it.name != without)
    return f"{{{''.join(members)} }}"


def _routes(method: str) -> Iterator[str]:
    """A type that finds a route's body and answer by its path, and is `never` for any other path."""
    yield f"export type {method.title()}<Path> ="
    yield f"  Path extends `${{infer Bare}}?${{string}}` ? {method.title()}<Bare> :"
    # `${string}` matches slashes too, so longer paths go first; and those with fewer blanks go before their like.
    routes = sorted(API_ROUTES, key=lambda it: (-it.path.count("/"), it.path.count("{")))
    for slashes, alike in groupby((it for it in routes if it.method == method), lambda it: it.path.count("/")):
        yield f"  Path extends `{'/'.join(['${string}'] * (slashes + 2))}` ? never :"
        for route in alike:
            pattern = re.sub(r"\{\w+\}", "${string}", route.path)
            shapes = f"{{ body: {taken_by(route, 'body') or 'object'}; answer: {given_by(route) or 'unknown'} }}"
            yield f"  Path extends `{pattern}` ? {shapes} :"
    yield "  never;"
