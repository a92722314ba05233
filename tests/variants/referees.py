"""Plain referees for the games with copies, which share no code with the library.

Each is a generator for one round. It yields the seat on turn and the set of its legal moves, is
sent the move that was made, and returns the reason, the winners, the points and the next leader.
Tiles are texts such as ``"6-4"``, and hands are lists of them.
"""

import itertools
import random
from collections import Counter

import dominokit as dk


def halves(tile):
    return [int(half) for half in tile.split("-")]


def pips(tile):
    return sum(halves(tile))


def compare(game, referee, players, seed, choose=lambda rng, moves: rng.choice(moves)):
    """Play a random round under both, and return its last state."""
    rng, state = random.Random(seed), dk.new_game(game, players, seed=seed)
    hands = [list(map(str, hand)) for hand in state.hands]
    rulings, text = referee(hands, list(map(str, state.boneyard)), state.leader), None
    while True:
        try:
            expected = rulings.send(text)
        except StopIteration as end:
            outcome = end.value
            break
        moves = dk.legal_moves(state)
        assert (state.turn, sorted(map(str, moves))) == (expected[0], sorted(expected[1]))
        text = str(move := choose(rng, moves))
        state = dk.apply(state, move)
    result = state.result
    assert (result.reason, list(result.winners), list(result.points), state.turn) == outcome
    return state


def discards(tiles):
    return {f"discard {tile}" for tile in tiles}


def jie_long(hands, boneyard, leader):
    order = [(leader - step) % len(hands) for step in range(len(hands))]
    lost, end = [0] * len(hands), None
    for seat in order * len(hands[0]):
        hand = hands[seat]
        if end is None:
            hand.remove(tile := (yield seat, set(hand)))
            end, low = halves(tile)
            if end != low:
                end = int((yield seat, {f"end {end}", f"end {low}"}).split()[1])
        elif plays := {f"{end}-{pips(t) - end}@0": t for t in hand if end in halves(t)}:
            hand.remove(tile := plays[(yield seat, set(plays))])
            end = pips(tile) - end
        else:
            hand.remove(tile := (yield seat, discards(hand)).split()[1])
            lost[seat] += pips(tile)
    winner = min(order, key=lost.__getitem__)
    return "out", [winner], [sum(other - own for other in lost) for own in lost], winner


CIVIL = ["6-6", "1-1", "4-4", "3-1", "5-5", "3-3", "2-2", "6-5", "6-4", "6-1", "5-1"]
FAMILIES = [("6-6", 9), ("1-1", 8), ("4-4", 7), ("3-1", 5)]


def kind_and_rank(tiles):
    """What a tile or a combination can be compared with, and its rank; or None if it is neither."""
    civil = [tile for tile in tiles if tile in CIVIL]
    military = [pips(tile) for tile in tiles if tile not in CIVIL]
    kind = len(civil), len(military)
    if sorted(tiles) == ["2-1", "4-2"]:
        return "supreme", 0
    if len(set(civil)) > 1 or len(set(military)) > 1:
        return None
    if civil and military:
        family = civil[0], military[0]
        return (kind, -FAMILIES.index(family)) if family in FAMILIES else None
    return kind, -CIVIL.index(civil[0]) if civil else military[0]


def tien_gow(hands, boneyard, banker, early_death=True):
    whole_set, stacks, leader = [tile for hand in hands for tile in hand], [0] * 4, banker
    while hands[0]:
        hand, best, winner = hands[leader], [], leader
        options = set(hand)
        while (move := (yield leader, options)) != "pass":
            hand.remove(move)
            best.append(move)
            more = {t for t in Counter(whole_set) - Counter(best) if kind_and_rank([*best, t])}
            if not (more and hand):
                break
            options = more & set(hand) | {"pass"}
        for seat in [(leader - step) % 4 for step in (1, 2, 3)]:
            hand, (kind, rank), laid = hands[seat], kind_and_rank(best), []
            answers = [
                answer
                for answer in itertools.permutations(hand, len(best))
                if (own := kind_and_rank(answer)) and own[0] == kind and own[1] > rank
            ]
            if early_death and len(hand) == 1 and not stacks[seat]:
                answers = []
            for step in range(len(best)):
                options = {answer[step] for answer in answers}
                move = yield seat, options if laid else options | discards(hand)
                answers = [answer for answer in answers if answer[step] == move]
                laid += [move] * bool(answers)
                hand.remove(move.split()[-1])
            if laid:
                best, winner = laid, seat
        stacks[leader := winner] += len(best)
    points = [0] * 4
    for seat in set(range(4)) - {leader}:
        due = (4 - stacks[seat] if stacks[seat] else 5) * (2 if banker in (seat, leader) else 1)
        points[seat] -= due
        points[leader] += due
    return "out", [leader], points, leader


def count(tile):
    return pips(tile) if pips(tile) in (5, 10) else 0


def texas_88(hands, kitty, first):
    bid, bidder = 0, None
    for step in range(6):
        bids = [n for n in (*range(60, 89, 2), 176) if n > bid] or [bid + 88]
        may_pass = {"pass"} if bid or step < 5 else set()
        move = yield (first + step) % 6, {f"bid {n}" for n in bids} | may_pass
        if move != "pass":
            bid, bidder = int(move.split()[1]), (first + step) % 6
    taken, hand = [0, 0], hands[bidder]
    hand += kitty
    for _ in range(2):
        tile = (yield bidder, discards([t for t in hand if not count(t)] or hand)).split()[1]
        hand.remove(tile)
        taken[bidder % 2] += count(tile)
    trump = (yield bidder, {f"trump {each}" for each in (*range(7), "doubles", "none")}).split()[1]

    def suits(tile):
        high, low = halves(tile)
        is_trump = high == low if trump == "doubles" else trump in (str(high), str(low))
        return ["trump"] if is_trump else [high, low]

    def power(tile, suit):
        return "trump" in suits(tile), suit in suits(tile), len({*halves(tile)}) == 1, pips(tile)

    leader, ours, theirs = bidder, bidder % 2, 1 - bidder % 2
    while taken[ours] < min(bid, 88) and taken[theirs] <= 88 - min(bid, 88):
        trick = []
        for seat in [(leader + step) % 6 for step in range(6)]:
            following = {t for t in hands[seat] if trick and suits(trick[0])[0] in suits(t)}
            trick.append((yield seat, following or set(hands[seat])))
            hands[seat].remove(trick[-1])
        powers = [power(tile, suits(trick[0])[0]) for tile in trick]
        leader = (leader + powers.index(max(powers))) % 6
        taken[leader % 2] += 2 + sum(map(count, trick))
    won = ours if taken[ours] >= min(bid, 88) else theirs
    points = [max(1, bid // 88) * (seat % 2 == won) for seat in range(6)]
    return "made" if won == ours else "set", [won, won + 2, won + 4], points, (first + 1) % 6
