"""Watch bots play a whole match of each of the five main games."""

import random

import dominokit as dk

TABLES = [
    (dk.variants.block(partners=True), 4),
    (dk.variants.draw(), 2),
    (dk.variants.all_fives(), 3),
    (dk.variants.mexican_train(), 4),
    (dk.variants.double_fifteen(), 5),
]


def watch(variant: dk.Variant, players: int, seed: int) -> None:
    title = f"{variant.name.replace('_', ' ').title()}, {players} seats"
    print(f"\n{title}\n{'=' * len(title)}")
    rng = random.Random(seed)
    state = dk.new_game(variant, players, seed=seed)
    while not state.is_over:
        state = dk.apply(state, dk.ai.greedy_bot(dk.view(state, state.turn), rng))
        if state.ply <= 6:
            print("  " + "; ".join(filter(None, map(str, state.events))))
        elif state.ply == 7:
            print("  ...")
        if state.result is not None:
            print(f"  round {state.round + 1}: {state.events[-1]}; scores {list(state.scores)}")
    print(f"\n{dk.render.text(state)}")


if __name__ == "__main__":
    for variant, players in TABLES:
        watch(variant, players, seed=7)
