"""``info`` and ``GameInfo``: what a client's menu needs to offer a game and then build it.

A built-in game is described by its card. One from another package has no card, so it is described
by its function's signature and docstring.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any, final

import attrs

from .._engine.internals import Match, bare_table, blame, deal, setup_of, start
from .._engine.public import Variant, new_game
from .._ruleset.ruleset import RuleSet
from .._values.checks import MAX_SEATS, brief, nearest
from .._values.errors import RuleError, SetupError
from .._values.messages import for_players, message
from .._values.notes import NO_NOTES
from ._house_rule import HouseRule, with_house_rules
from ._menu_options import Option, from_json, option_to_dict, options_of, summary_of, title_of
from ._named_house_rules import HOUSE_RULES
from ._option_words import option_word
from ._registry import build, card_of, find

if TYPE_CHECKING:
    from ..words import Language

# A number of seats is offered if at least 10 of 300 trial deals are not misdeals. At that rate, a
# round reaches the engine's limit of 1,000 redeals about once in 10 ** 14 rounds.
_GOOD_DEALS, _TRIAL_DEALS = 10, 300


@final
@attrs.frozen
class GameInfo:
    """A game as a menu shows it. :func:`words.say <dominokit.words.say>` translates its texts.

    >>> game = dk.variants.info("all_fives")
    >>> print(game.title, game.seats(), [option.name for option in game.options])
    All Fives (2, 3, 4) ['highest', 'hand_size', 'partners', 'target']
    """

    name: str
    """The name as :func:`names` lists it."""
    title: str
    """The name to show to players."""
    summary: str
    """The game in a sentence or two."""
    options: tuple[Option, ...] = attrs.field(repr=False)
    """The keywords that :meth:`build` takes."""
    house_rules: tuple[HouseRule, ...] = attrs.field(repr=False)
    """The common changes to the game, whose keys :meth:`build` takes."""
    _game: Callable[..., Variant] = attrs.field(repr=False)

    def seats(self, /, *house_rule_keys: str, **options: Any) -> tuple[int, ...]:
        """The numbers of seats with which a match can be played. There may be none.

        A number is left out if nearly every deal for it is a misdeal.

        >>> block = dk.variants.info("block")
        >>> block.seats(), block.seats(highest=9), block.seats(partners=True)
        ((2, 3, 4), (2, 3, 4, 5, 6, 7), (4,))

        :raises SetupError: as for :meth:`build`.
        """
        variant = self.build(*house_rule_keys, **options)
        counts, fault = [], None
        for players in range(1, MAX_SEATS + 1):
            try:
                if _deals_reliably(variant, players):
                    new_game(variant, players, seed=0)
                    counts.append(players)
            except SetupError:
                continue
            except RuleError as error:
                fault = error
        if fault is not None and not counts:
            raise fault
        return tuple(counts)

    def build(self, /, *house_rule_keys: str, **options: Any) -> RuleSet | Any:
        """Make the game with these house rules and options. The order of the keys does not matter.

        >>> game = dk.variants.info("draw").build("draw_until_able", target=50)
        >>> game == dk.variants.draw(target=50).with_rules(dk.rules.DrawUntilAble())
        True

        :raises SetupError: for an unknown key or option, for a bad value, and if one house rule
            would undo another or an option.
        """
        chosen = self._chosen(house_rule_keys)
        options = from_json(self.options, options)
        plain = build(self.name, self._game, options)
        if not chosen or not isinstance(plain, RuleSet):
            return plain
        game = with_house_rules(plain, chosen)
        for option in options:
            self._check_has_effect(option, options, plain, chosen)
        return game

    def to_dict(self, language: str | Language = "en") -> dict[str, Any]:
        """All that a menu needs, ready for JSON and in one language; see :ref:`menu-as-json`.

        >>> menu = dk.variants.info("texas_42").to_dict(language="es")
        >>> menu["seats"], menu["options"][0]["choices"][0]
        ([4], {'value': 'marks', 'label': 'Marcas'})

        :raises DominoError: if there is no catalogue for the language.
        """
        from ..words._languages import voice_of

        say, seats = voice_of(None, language).say, []
        with suppress(SetupError):  # Another package's game may have an option with no default.
            seats = list(self.seats())
        return {
            "name": self.name,
            "title": say(self.title),
            "summary": say(self.summary),
            "seats": seats,
            "options": [option_to_dict(option, say) for option in self.options],
            "house_rules": [{"key": rule.key, "help": say(rule.help)} for rule in self.house_rules],
        }

    def _chosen(self, keys: tuple[str, ...]) -> list[HouseRule]:
        """The house rules with these keys, in the order of the game's card."""
        known = [rule.key for rule in self.house_rules]
        for key in keys:
            if not isinstance(key, str):
                raise SetupError(f"give each house rule's key as text, not {brief(key)}")
            if key not in known:
                close = nearest(key[:100], known)
                hint = f"did you mean {close}?" if close else f"it has {', '.join(known) or 'none'}"
                raise SetupError(f"{self.name} has no house rule {brief(key)}; {hint}")
        return [rule for rule in self.house_rules if rule.key in keys]

    def _check_has_effect(
        self, option: str, options: dict[str, Any], plain: RuleSet, chosen: list[HouseRule]
    ) -> None:
        """Refuse ``option`` if one of the ``chosen`` house rules gives the same game without it.

        For example, ``target=50`` does nothing under ``five_rounds``. ``plain`` is the game with
        all the ``options`` and no house rule.
        """
        try:
            other = self._game(**{name: options[name] for name in options if name != option})
            if other == plain or not isinstance(other, RuleSet):
                return
            rivals = [
                r for r in chosen if with_house_rules(other, [r]) == with_house_rules(plain, [r])
            ]
        except SetupError:  # The game does not even build without the option.
            return
        if rivals:
            rule = rivals[0]
            text = f"{option} has no effect under the house rule {rule.key}; leave one of them out"
            sentence = message(
                "{option} has no effect under the house rule “{rule}”; leave one of them out",
                option=option_word(option),
                rule=rule.help,
            )
            raise SetupError(for_players(text, sentence), option=option)


def _deals_reliably(variant: Variant, players: int) -> bool:
    """Whether enough deals are good that a match will never run into the limit on redeals."""
    setup, good = setup_of(variant, players), 0
    for seed in map(str, range(_TRIAL_DEALS)):
        table = bare_table(setup, 0, 0, (0,) * players, NO_NOTES)
        deal(table, seed, None)
        try:
            good += start(table, Match(variant, seed, None)) is not None
        except Exception as error:
            blame(variant, error)
        if good == _GOOD_DEALS:
            return True
    return False


def info(name: str) -> GameInfo:
    """Describe a game for a menu. It takes the names that :func:`get` takes.

    A game from another package is described from its function's signature and docstring.

    >>> print(dk.variants.info("Mexican Train").summary)
    Each player builds a train, and all share one more. The lowest total wins.

    :raises SetupError: for an unknown name; it suggests the nearest.
    """
    name, game = find(name)
    if (card := card_of(name)) is None:
        return GameInfo(name, title_of(name), summary_of(game), options_of(game, {}), (), game)
    options = options_of(game, card.options)
    house_rules = tuple(HOUSE_RULES[key] for key in card.house_rules)
    return GameInfo(name, card.title, card.summary, options, house_rules, game)
