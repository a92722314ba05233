"""Write the JSON Schemas from the classes' annotations: ``python -m tests.regenerate``.

They use only what drafts 7 and 2020-12 share, so that any validator or code generator reads them.
Ajv's strict mode refuses a list of types, so a choice is always an ``anyOf``.
"""

import inspect
import json
import re
import sys
import types
from pathlib import Path
from typing import Union, get_args, get_origin

import attrs

import dominokit as dk
from dominokit._formats import given, views
from dominokit._formats.json_data import FORMAT
from dominokit._formats.type_hints import hints_of
from dominokit._values.encoding import BARE
from dominokit._values.events import UnknownEvent
from dominokit._values.frozen import home_of
from dominokit._values.notes import UnknownNote
from dominokit.render._placement.spots import SPOT_LISTS

FOLDER = Path(dk.__file__).parent / "_formats" / "schemas"
Event = dk.events.Event
TEXT, NULL, ANYTHING = {"type": "string"}, {"type": "null"}, {}
TILE = "[0-9]{1,2}-[0-9]{1,2}"
WORD = "[^ 0-9@-]+"
PLAIN = {int: "integer", bool: "boolean", str: "string", float: "number", type(None): "null"}
# The fields that can hold a message, whose parts are saved beside it.
SENTENCES = {dk.events.Scored: ("reason",), dk.Result: ("reason",)}


def ref(name):
    return {"$ref": f"#/definitions/{name}"}


def listing(items):
    return {"type": "array", "items": items}


def mapping(values):
    return {"type": "object", "additionalProperties": values}


def fields(properties, optional=(), **more):
    required = [name for name in properties if name not in optional]
    return {**more, "type": "object", "properties": properties, "required": required}


def summary(kind):
    """The first paragraph of a docstring, without its markup."""
    text = " ".join(inspect.cleandoc(kind.__doc__).split("\n\n")[0].split())
    return re.sub(r":\w+:|`|~(\w+\.)*", "", text)


def built_in(base):
    """The library's kinds of event or note, by name."""
    family = [base]
    for kind in family:
        family += kind.__subclasses__()
    # A class from a docstring's example claims a module of the library too, but is not in it.
    ours = {
        kind
        for kind in family
        if home_of(kind) == "dominokit"
        and attrs.has(kind)
        and getattr(sys.modules[kind.__module__], kind.__name__, None) is kind
    }
    return sorted(ours - {UnknownEvent, UnknownNote}, key=lambda kind: kind.__name__)


FIXED = {
    "Tile": {"description": "A tile, high half first: 6-4.", **TEXT, "pattern": f"^{TILE}$"},
    "Move": {
        "description": "A move's notation: 6-4@1, 6-4, draw, pass, next or a call such as bid 31.",
        **TEXT,
        "pattern": f"^({TILE}(@[0-9]+)?|{WORD}( ({TILE}|-?[0-9]+|{WORD}))?)$",
    },
    "Tiles": {
        "description": "Tiles with spaces between.",
        **TEXT,
        "pattern": f"^({TILE}( {TILE})*)?$",
    },
    "Variant": {"anyOf": [ref("RuleSet"), ref("CustomVariant")]},
    "RuleSet": fields(
        {"kind": {"const": "RuleSet"}, "name": TEXT, "rules": listing(ref("Rule"))},
        description="A game that is a list of rules.",
    ),
    "CustomVariant": fields(
        {"kind": {"const": "custom"}, "name": TEXT, "rules": ANYTHING},
        description="A variant from scratch. Its rules are whatever its to_data returns.",
    ),
    "Rule": fields(
        {"rule": TEXT, "parameters": mapping(True), "custom": {"const": True}},
        optional=["custom"],
        description="A rule's class and parameters. One that is not a stock rule is custom.",
    ),
    "Sentence": fields(
        {"template": TEXT, "plural": {"anyOf": [TEXT, NULL]}, "details": mapping(ref("Detail"))},
        description="The parts of a sentence, from which it can be said in another language.",
    ),
    "Detail": {
        "anyOf": [
            *({"type": name} for name in ("string", "integer", "boolean", "null")),
            ref("Sentence"),
            listing(ref("Detail")),
        ]
    },
    "Custom": fields(
        {"kind": TEXT, "module": TEXT, "data": mapping(True), "unreadable": {"const": True}},
        optional=["unreadable"],
        description="An event or a note of a user's own. Only these have a module.",
    ),
}


class Definitions(dict):
    """The named types of one schema, each added when it is first needed."""

    def named(self, name, make):
        if name not in self:
            self[name] = None  # A type may contain itself.
            self[name] = make()
        return ref(name)

    def fixed(self, name):
        def make():
            for inner in re.findall(r"#/definitions/(\w+)", json.dumps(FIXED[name])):
                self.fixed(inner)
            return FIXED[name]

        return self.named(name, make)

    def each(self, hints):
        return {name: self.of(hint) for name, hint in hints.items()}

    def of(self, hint):
        origin, args = get_origin(hint), get_args(hint)
        if hint in PLAIN:
            return {"type": PLAIN[hint]}
        if hint is dk.Tile:
            return self.fixed("Tile")
        if hint is dk.Hand:
            return listing(self.fixed("Tile"))
        if hint in get_args(dk.Move):
            return self.fixed("Move")
        if origin in (Union, types.UnionType):
            return self.either(map(self.of, args))
        if origin is frozenset or (origin is tuple and args[-1] is ...):
            return listing(self.of(args[0]))
        if origin is tuple:
            size = {"minItems": len(args), "maxItems": len(args)}
            return listing(self.either(map(self.of, args))) | size
        if hint in (Event, dk.Note):
            return self.named(f"Any{hint.__name__}", lambda: self.family(hint))
        if hint in BARE:
            return self.named(hint.__name__, lambda: self.data(hint, description=summary(hint)))
        assert attrs.has(hint), f"teach this module how a {hint} is saved"
        return self.named(hint.__name__, lambda: self.tagged(hint))

    def either(self, choices):
        distinct = list({json.dumps(choice): choice for choice in choices}.values())
        return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}

    def family(self, base):
        return {"anyOf": [*map(self.of, built_in(base)), self.fixed("Custom")]}

    def tagged(self, kind):
        properties = {"kind": {"const": kind.__name__}, "module": False, "data": self.data(kind)}
        return fields(properties, optional=["module"], description=summary(kind))

    def data(self, kind, **more):
        hints, required = hints_of(kind)
        properties = self.each(hints)
        properties |= {f"{name}_parts": self.fixed("Sentence") for name in SENTENCES.get(kind, ())}
        return fields(properties, properties.keys() - required, **more)

    def schema(self, title, body):
        draft = "http://json-schema.org/draft-07/schema#"
        return {"$schema": draft, "title": title, **body, "definitions": dict(sorted(self.items()))}


def view_schema():
    known = Definitions()
    arm = known.named("Arm", lambda: fields(known.each(views._ARM), description=summary(dk.Arm)))
    layout = known.each({"root": dk.Tile | None, "crosswise": bool}) | {"arms": listing(arm)}
    properties = {
        "format": {"const": FORMAT},
        "variant": known.fixed("Variant"),
        **known.each(views._fields()),
        "direction": {"enum": [1, -1]},
        "layout": known.named("Layout", lambda: fields(layout, description=summary(dk.Layout))),
    }
    optional = hints_of(dk.View)[0].keys() - hints_of(dk.View)[1]
    about = "What one seat, or a spectator, knows: the data of View.to_dict."
    return known.schema("View", fields(properties, optional, description=about))


def record_schema():
    known = Definitions()
    closed = {"additionalProperties": False}  # Unlike a reader of views, `loads` is strict.

    def part(name, properties, about, optional=()):
        return known.named(name, lambda: fields(properties, optional, description=about) | closed)

    def arguments(name, required, optional, about):
        return part(name, known.each(required | optional), about, optional)

    tiles = known.fixed("Tiles")
    deal = {"hands": listing(tiles), "boneyard": tiles}
    properties = {
        "format": {"const": FORMAT},
        "library": TEXT,
        "variant": known.fixed("Variant"),
        "players": known.of(int),
        "seed": known.of(str | tuple[str, ...]),
        "start": arguments("Start", given.START, given.SET_OUT, "The arguments of new_game."),
        "deals": listing(part("Deal", deal, "A round's tiles at its first decision.")),
        "moves": listing(known.fixed("Move")),
        "edition": {"const": 1, "description": "The match began in 1.0, and keeps its blocks."},
        "given": listing(
            arguments("Given", given.DEAL, given.DEAL_EXTRAS, "A deal that was given.")
        ),
        "ended": listing(arguments("Ended", given.END, {}, "The arguments of end_round.")),
        "digest": TEXT | {"pattern": "^[0-9a-f]{64}$"},
        "meta": ANYTHING,
    }
    about = "A whole match, with every hand: the data of dumps."
    body = fields(properties, ["edition", "given", "ended", "meta"], description=about) | closed
    return known.schema("MatchRecord", body)


def placement_schema():
    known = Definitions()

    def spot(kind):
        saved = known.data(kind, description=summary(kind))
        if "rotation" in saved["properties"]:
            saved["properties"]["rotation"] = {"enum": [0, 90, 180, 270]}
        if "points" in saved["properties"]:
            saved["properties"]["points"]["minItems"] = 2
        return listing(known.named(kind.__name__, lambda: saved))

    properties = {"format": {"const": FORMAT}}
    for name, hint in hints_of(dk.render.Placement)[0].items():
        properties[name] = spot(SPOT_LISTS[name]) if name in SPOT_LISTS else known.of(hint)
    about = "Where everything on the table lies, in half tiles: the data of Placement.to_dict."
    return known.schema("Placement", fields(properties, description=about))


SCHEMAS = {"placement": placement_schema, "record": record_schema, "view": view_schema}

if __name__ == "__main__":
    for name, make in SCHEMAS.items():
        text = json.dumps(make(), indent=2) + "\n"
        (FOLDER / f"{name}.schema.json").write_text(text, encoding="utf-8", newline="\n")
