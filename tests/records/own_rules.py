"""Users' games that lean on stock rules, as the stored records of them were played."""

import enum

import attrs

import dominokit as dk


@attrs.frozen
class TwoToes(dk.rules.ChickenFoot):
    toes: int = 2


@attrs.frozen
class Borrowed(dk.Rule):
    """Holds a stock rule as a parameter."""

    inner: dk.Rule

    def after_play(self, table, play):
        self.inner.after_play(table, play)


@attrs.frozen
class Sidings(dk.Rule):
    """A double grows a branch that belongs to its train's owner."""

    def after_play(self, table, play):
        if play.tile.is_double and play.arm is not None:
            arm = table.layout.arms[play.arm]
            table.add_arm(arm.end, origin=(arm.number, len(arm.tiles) - 1), owner=arm.owner)


@attrs.frozen
class PassDraws(dk.Rule):
    """In 1.0, a round went on for ever once such a pass had taken the last tile."""

    def after_pass(self, table):
        table.draw(table.turn)


@attrs.frozen
class DoublesPay(dk.Rule):
    def after_play(self, table, play):
        if play.tile.is_double:
            table.score(1)


@attrs.frozen
class RoundedPips(dk.rules.ScorePips):
    nearest: int = 10


class Wrapper:
    """A variant from scratch that leaves all but its name to a rule set."""

    name = "wrapper"

    def __init__(self, inner):
        self.inner = inner

    def __getattr__(self, name):
        return getattr(self.inner, name)

    def to_data(self):
        return {"inner": self.inner.to_data()}


class Own(enum.StrEnum):
    ADD = "add"


@attrs.frozen
class HaveGiven(dk.Note):
    seats: frozenset[int] = frozenset()


@attrs.frozen
class PartnersExchange(dk.Rule):
    """Before the round, each seat in turn gives its partner one tile, face down."""

    def before_turn(self, position: dk.Position) -> dk.Duty | None:
        if position.turn in (position.notes.get(HaveGiven) or HaveGiven()).seats:
            return None
        calls = [dk.Call("give", tile) for tile in position.hands[position.turn]]
        return dk.Duty("you must give your partner a tile first", calls=calls)

    def after_call(self, table: dk.Table, call: dk.Call) -> None:
        if call.name == "give" and isinstance(call.value, dk.Tile):
            side = table.side(table.turn)
            table.give(call.value, side[side.index(table.turn) - 1])
            table.note(HaveGiven((table.notes.get(HaveGiven) or HaveGiven()).seats | {table.turn}))
            table.end_turn()


TRAIN = dk.variants.mexican_train(highest=9)
OWN_GAMES = {
    "subclassed_foot": TRAIN.with_rules(TwoToes()),
    "borrowed_spinner": TRAIN.with_rules(Borrowed(dk.rules.Spinner(every_double=True))),
    "sidings": TRAIN.with_rules(Sidings(), dk.rules.FirstTurnChain()),
    "fives_own_rule": dk.variants.all_fives().with_rules(DoublesPay()),
    "train_own_rule": TRAIN.with_rules(DoublesPay()),
    "pass_draws": dk.variants.block().with_rules(PassDraws(), dk.rules.Reserve(22)),
    "wrapped_subclass": Wrapper(dk.variants.draw().with_rules(RoundedPips())),
    "wrapper": Wrapper(dk.variants.all_fives()),
}
STOCK_GAMES = {
    "train_foot": TRAIN.with_rules(dk.rules.ChickenFoot()),
    "train_spinners": TRAIN.with_rules(dk.rules.Spinner(every_double=True)),
    "train_all_arms": TRAIN.with_rules(dk.rules.StartAllArms()),
    "train_spell": TRAIN.with_rules(dk.rules.Spell(on=9)),
    "fives_star": dk.variants.all_fives().with_rules(dk.rules.Star(4), dk.rules.OpenWithEngine()),
    "fives_trains": dk.variants.all_fives().with_rules(
        dk.rules.Trains(), dk.rules.OpenWithEngine()
    ),
    "enum_option": dk.variants.block().with_rules(dk.rules.ScorePips(own=Own.ADD)),
}


@attrs.frozen
class Reshuffle(dk.Rule):
    """The leader may have the round dealt again."""

    def on_offer(self, position):
        return [dk.Call("again")] if position.layout.root is None else []

    def after_call(self, table, call):
        table.redeal()
