"""The games that have stored records and views, and a command that stores those that lack them.

A pair of files is named after its game: ``block``, or ``block+five_rounds`` with a house rule.
Anything after a further dot only tells several pairs of one game apart.
"""

import json
import random
from pathlib import Path

import dominokit as dk
from dominokit import rules as r
from house_rules import HOUSE_RULES, DrawEndsTurn, FiveDoublesRedeal, LoserShowsATile
from own_variant import Snake
from tests.engine.every_verb import BAZAAR, WHIST
from tests.engine.secret_games import MASQUERADE, SECRET_GAMES
from tests.records.own_rules import OWN_GAMES, STOCK_GAMES, PartnersExchange, Reshuffle
from tests.support import GAMES, random_moves, seat_counts

FOLDER = Path(__file__).parent / "format-1"
MOVES = 90

v = dk.variants
STOCK = {name: v.get(name) for name in GAMES} | STOCK_GAMES
STOCK |= {
    "fives_house_rules": v.all_fives().with_rules(
        *(r.InstantTarget(100), r.MinimumFirstScore(10), r.DrawFreely(), r.Reserve(2)),
        *(r.WildBlanks(), r.Skip(on=0)),
    ),
    "train_house_rules": v.mexican_train(highest=9).with_rules(
        r.OpenWithEngine(dealt=True),
        r.CoverDoubles(free_play=True),
        r.FirstTurnChain(),
        r.NoDoubleOut(),
    ),
    "dominican_house_rules": v.info("dominican").build(
        "double_blank_out", "capicua_on_equal_ends", "blocker_against_next", "strict_target"
    ),
    "gaple_discards": v.gaple(discard=True),
    "fives_claims": v.info("all_fives").build("true_muggins"),
    "draw_calls": v.info("draw").build("call_last", "misdeal_five_doubles", "no_double_blank"),
    "train_first_turns": v.info("mexican_train").build(
        "finish_first_turns", "own_train_first", "spare_own_double", "out_takes_ten_off", highest=9
    ),
    "foot_down_and_up": v.info("chicken_foot").build("down_and_up", highest=6, hand_size=3),
    "texas_42_options": v.texas_42(
        scoring="points", all_pass="throw_in", nello=True, sevens=True, plunge=True
    ),
    "draw_any_double": v.draw(hand_size=2).with_rules(r.OpenWithAnyDouble()),
    "lowest_wins": v.block().with_rules(r.LowestWins()),
    "highest_wins": v.mexican_train(highest=9).with_rules(r.HighestWins()),
    "fives_in_two_sets": v.all_fives().with_rules(r.Copies(2)),
    "block_given_and_resigned": v.block(),
}
OWN = OWN_GAMES | {
    "house_rules": v.draw().with_rules(*HOUSE_RULES),
    "partnership_rules": v.draw(partners=True, hand_size=6).with_rules(
        FiveDoublesRedeal(), PartnersExchange(), LoserShowsATile(), DrawEndsTurn()
    ),
    "snake": Snake(),
    "reshuffle": v.block().with_rules(Reshuffle()),
    "bazaar": BAZAAR,
    "whist": WHIST,
    "masquerade": MASQUERADE,
    "masquerade_in_two_sets": SECRET_GAMES[1],
}
# The stored records that are also kept as TOML, in `TOML`. Between them they use every key.
TOML = FOLDER.with_name("toml")
IN_TOML = [
    *("1.2.0/mexican_train.position", "1.2.0/all_fives.score_sheet", "1.2.0/reshuffle.given"),
    *("1.2.0/masquerade_in_two_sets", "1.1.0/block_given_and_resigned", "1.1.0/double_fifteen"),
    *("1.1.0/house_rules", "1.1.0/snake", "train_first_turns", "fives_house_rules"),
]


def records():
    return sorted(FOLDER.rglob("*.record.json"))


def name_of(path):
    return path.name.partition(".")[0]


def view_beside(path):
    return path.with_name(path.name.replace(".record.", ".view."))


def game_called(name):
    game, plus, key = name.partition("+")
    return v.info(game).build(key) if plus else (STOCK | OWN)[name]


def unstored():
    """The names of the games, and of the house rules, that have no stored record."""
    stored = set(map(name_of, records()))
    names = [name for name in STOCK | OWN if name not in stored]
    keys = {name.partition("+")[2] for name in stored}
    for game in GAMES:
        for rule in v.info(game).house_rules:
            if rule.key not in keys:
                keys.add(rule.key)
                names.append(f"{game}+{rule.key}")
    return names


def states_of(game, seed):
    """Every state of a match's first moves, played at random."""
    rng, states = random.Random(seed), [dk.new_game(game, seat_counts(game)[-1], seed=seed)]
    while len(states) <= MOVES and not states[-1].is_over:
        states.append(dk.apply(states[-1], rng.choice(dk.legal_moves(states[-1]))))
    return states


def richness(state):
    """Best is a view with many kinds of note and event, in a short history."""
    history = dk.view(state, state.turn).history
    notes = {type(note) for e in history if type(e) is dk.events.Noted for note in (e.old, e.new)}
    kinds = notes | set(map(type, history)) | set(map(type, state.notes))
    return len(kinds) + 2 * bool(state.interruption or state.trick), -len(history)


def write(name, last, viewed):
    """Store a record and a view of one of its states, in the folder of this release."""
    (folder := FOLDER / dk.__version__).mkdir(exist_ok=True)
    view = json.dumps(dk.view(viewed, viewed.turn).to_dict(), separators=(",", ":"))
    (folder / f"{name}.record.json").write_text(dk.dumps(last) + "\n")
    (folder / f"{name}.view.json").write_text(view + "\n")


def store(name):
    matches = [states_of(game_called(name), seed) for seed in range(12)]
    viewed, last = max(
        ((state, states[-1]) for states in matches for state in states),
        key=lambda pair: richness(pair[0]),
    )
    write(name, last, viewed)


def redealt_twice():
    state = dk.new_game(OWN["reshuffle"], 2, seed=1)
    return dk.apply(dk.apply(state, dk.Call("again")), dk.Call("again"))


def given_by_the_host():
    """Matches with a position, a line of a score sheet and a given redeal."""
    played = ["12-7@0", "7-4@0", "12-2@1", "2-2@1"]
    position = dk.new_game(v.mexican_train(), 2, seed=1, played=played, marked=[0])
    sheet = dk.end_round(dk.new_game(v.all_fives(), 2, seed=1), hands=["", "6-4"], points=[5, 10])
    return {
        "mexican_train.position": random_moves(position, 6),
        "all_fives.score_sheet": dk.end_round(
            dk.next_round(sheet, leader=1), hands=["1-0", "3-3"], last_player=1
        ),
        "reshuffle.given": dk.from_toml(dk.to_toml(redealt_twice()), variant=OWN["reshuffle"]),
    }


def toml_and_record(stem):
    return TOML / f"{Path(stem).name}.toml", FOLDER / f"{stem}.record.json"


if __name__ == "__main__":
    for name in unstored():
        store(name)
    for name, last in given_by_the_host().items():
        if not (FOLDER / "1.2.0" / f"{name}.record.json").exists():
            write(name, last, last)
    for path, record in map(toml_and_record, IN_TOML):
        if not path.exists():
            state = dk.loads(record.read_bytes(), variant=OWN.get(name_of(record)))
            path.write_text(dk.to_toml(state), encoding="utf-8")
