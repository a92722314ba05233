"""Every sentence that a player meets in a built-in game can be translated and takes names."""

import gettext
import itertools
import random
import re

import attrs
import pytest

import dominokit as dk
from dominokit import words
from dominokit._values.messages import PLACEHOLDER
from tests.support import GAMES, random_round
from tests.words import catalogues

TYPED = ("", "?", "40-2", "6-6@99", "0-0 left", "6-6 ?", "draw", "pass", "next", "6-6", "1-1@0")
# What a player types is the same in every language, and some refusals quote it.
NOTATION = re.compile(r"'[^']*'|\b(draw|pass|next)\b")


class Wordless(gettext.NullTranslations):
    """Translates each built-in sentence as its bare placeholders: any word left is a stray."""

    known = frozenset(each.id for each in catalogues.read(catalogues.TEMPLATE))

    def gettext(self, message):
        return self._bare(message) if message in self.known else message

    def pgettext(self, context, message):
        return self.gettext(message)

    def ngettext(self, one, many, count):
        return self._bare(many) if (one, many) in self.known else many

    def _bare(self, template):
        return " ".join(f"{{{key}}}" for key in PLACEHOLDER.findall(template)) or "."


WORDLESS = words.Language("xx", Wordless())


def strays(texts):
    return {text for text in texts if re.search(r"[^\W\d]", text)}


# One game for each house rule.
HOSTS = {rule.key: game for game in GAMES for rule in dk.variants.info(game).house_rules}


def tables(game):
    """The game as it comes, with the house rules that it hosts, and with each option's choices."""
    info = dk.variants.info(game)
    choices = [((), {}), *(((key,), {}) for key, host in HOSTS.items() if host == game)]
    for option in info.options:
        values = option.choices or ([True, False] if option.type is bool else [])
        choices += [((), {option.name: value}) for value in values if value != option.default]
    for keys, options in choices:
        variant = info.build(*keys, **options)
        for players in (4, 3, 2, 5, 6):
            try:
                dk.new_game(variant, players, seed=0)
            except dk.SetupError:
                continue
            yield variant, players
            break


def refusals(state, rng):
    tile = rng.choice([*state.hands[state.turn], dk.Tile(1, 0)])
    texts = [rng.choice(TYPED), str(tile), f"{tile}@{rng.randrange(len(state.layout.arms) + 1)}"]
    attempts = [(text, state.turn) for text in texts] + [("pass", rng.choice([None, 0]))]
    for text, seat in attempts:
        try:
            dk.parse_move(state, text, seat=seat)
        except (dk.IllegalMoveError, dk.NotationError) as error:
            yield error


def without_notation(text, state):
    calls = [move for move in dk.legal_moves(state) if isinstance(move, dk.Call)]
    typed = {word for call in calls for word in str(call).split()}
    return " ".join(w for w in NOTATION.sub("", text).split() if w.strip(",") not in typed)


@pytest.mark.parametrize("game", GAMES)
def test_no_sentence_of_a_game_is_plain_text(game):
    rng, said = random.Random(0), set()
    for seed, (variant, players) in enumerate(tables(game)):
        states = random_round(variant, players, seed)
        said.add(words.say(variant, language=WORDLESS))
        said.update(words.transcript(states[-1], language=WORDLESS).split("\n"))
        for state in states[:: 1 + len(states) // 12] if seed else states:
            seen = dk.view(state, state.turn)
            said.update(words.status(seen, language=WORDLESS))
            things = (*seen.events, *seen.notes, *seen.moves[:3], *seen.moves[-3:])
            said.update(words.say(thing, language=WORDLESS) for thing in things)
            for error in refusals(state, rng):
                said.add(without_notation(words.say(error, language=WORDLESS), state))
    assert strays(said) == set()


@pytest.mark.parametrize("game", GAMES)
def test_no_text_of_a_menu_is_plain_text(game):
    menu = dk.variants.info(game).to_dict(language=WORDLESS)
    choices = [choice for option in menu["options"] for choice in option["choices"] or ()]
    parts = [menu, *menu["options"], *menu["house_rules"], *choices]
    keys = ("title", "summary", "label", "help")
    assert strays(part.get(key, "") for part in parts for key in keys) == set()


@pytest.mark.parametrize("game", GAMES)
def test_no_refusal_of_a_menu_is_plain_text(game):
    info, said = dk.variants.info(game), set()
    forms = [((), {option.name: -0.5}) for option in info.options]
    keys = [rule.key for rule in info.house_rules]
    for option in filter(lambda option: option.range, info.options):
        forms += [((), {option.name: option.range[end]}) for end in (0, -1)]
        forms += [((key,), {option.name: option.range[:5][-1]}) for key in keys]
    forms += [(pair, {}) for pair in itertools.pairwise(keys)]
    for chosen, options in forms:
        try:
            info.build(*chosen, **options)
        except dk.SetupError as error:
            said.add(words.say(error, language=WORDLESS))
    assert strays(said) == set()


@pytest.mark.parametrize("game", GAMES)
def test_with_names_no_seat_or_train_is_left_as_a_number(game):
    variant, players = next(tables(game))
    rng, names = random.Random(0), ["Ana", "Bo", "Cy", "Di", "Eve", "Flo"][:players]
    states = random_round(variant, players, 1)
    said = [words.transcript(states[-1], names=names)]
    for state in states:
        said += words.status(dk.view(state, None), names=names)
        things = (*state.events, *state.notes, *refusals(state, rng))
        said += (words.say(thing, names=names) for thing in things)
    has_trains = any(arm.owner is not None for arm in states[-1].layout.arms)
    numbered = r"\bseats? \d|(?<!no )\barm \d" if has_trains else r"\bseats? \d"
    assert {text for text in said if re.search(numbered, text)} == set()


def test_the_search_finds_a_plain_sentence_and_one_that_was_never_extracted():
    @attrs.frozen
    class Chatty(dk.Rule):
        def after_play(self, table, play):
            table.score(1, reason="plain" if table.turn else words.message("unheard of"))

    last = random_round(dk.variants.block().with_rules(Chatty()), 2, 0)[-1]
    found = strays(words.transcript(last, language=WORDLESS).split("\n"))
    assert {line.split(" 1 ")[-1].lstrip("1 ") for line in found} == {"plain", "unheard of"}
