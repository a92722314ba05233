"""Learn partnership Block by self-play, and plot how the policy does against random play.

It needs the `rl` and `examples` extras. One small network plays all four seats. It gives each
legal play a score, and learns by REINFORCE: the plays of a round's winners become more likely,
and those of its losers less.
"""

import argparse
from random import Random

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import NDArray
from tqdm import tqdm

import dominokit as dk

Floats = NDArray[np.float32]
Mask = NDArray[np.int8]

GAME = dk.variants.block(partners=True)
ENCODING = dk.rl.Encoding(GAME, 4)
FEATURES, HIDDEN, BATCH, LEARNING_RATE, CHECKS = 35, 32, 100, 0.01, 8

PLAYS = [m for m in map(ENCODING.move, range(ENCODING.action_count)) if isinstance(m, dk.Play)]
# For each tile, which numbers it has. For each play, the halves that join and leave, and the arm
# at the line's other end.
HAS = np.array([[n in p.tile for n in range(7)] for p in PLAYS if p.arm is None], np.float32)
JOINS, LEAVES, OTHER = np.array([(p.tile.pips - p.leaves, p.leaves, p.arm == 0) for p in PLAYS]).T


def features(observation: Floats, actions: NDArray[np.intp]) -> Floats:
    """A row for each play: what is known of the number it covers, leaves, and leaves alone."""
    hand, played, passed, ends, sizes = (
        observation[ENCODING.parts[name]]
        for name in ("hand", "played", "passed_on", "ends", "hand_sizes")
    )
    counts = np.concatenate([hand, played]).reshape(5, -1) @ HAS / 2
    by_number = np.vstack([counts, passed.reshape(4, 7), np.arange(7) / 6]).T
    joins, leaves = JOINS[actions], LEAVES[actions]
    other = ends.reshape(2, 7).argmax(axis=1)[OTHER[actions]] if ends.any() else joins
    rows = np.empty((len(actions), FEATURES), np.float32)
    rows[:, :30] = np.hstack([by_number[joins], by_number[leaves], by_number[other]])
    rows[:, 30], rows[:, 31:] = joins == leaves, sizes / 7
    return rows


class Network:
    """One hidden layer, trained with RMSProp. It starts as a random player."""

    def __init__(self, seed: int) -> None:
        first = np.random.default_rng(seed).normal(0, FEATURES**-0.5, (FEATURES, HIDDEN))
        self.weights = [first, np.zeros(HIDDEN)]
        self.squares = [np.zeros_like(layer) for layer in self.weights]

    def chances(self, rows: Floats) -> Floats:
        scores = np.maximum(rows @ self.weights[0], 0) @ self.weights[1]
        odds: Floats = np.exp(scores - scores.max())
        return odds / float(odds.sum())

    def learn(self, rows: Floats, pushes: Floats) -> None:
        """Raise each row's score in proportion to its push."""
        hidden = np.maximum(rows @ self.weights[0], 0)
        slopes = rows.T @ (np.outer(pushes, self.weights[1]) * (hidden > 0)), hidden.T @ pushes
        for layer, square, slope in zip(self.weights, self.squares, slopes, strict=True):
            square += 0.1 * (slope**2 - square)
            layer += LEARNING_RATE * slope / (np.sqrt(square) + 1e-8)

    def policy(self, observation: Floats, mask: Mask, rng: Random) -> int:
        """The likeliest action, with ties broken at random."""
        actions = mask.nonzero()[0]
        if len(actions) > 1:
            chances = self.chances(features(observation, actions))
            actions = actions[chances == chances.max()]
        return int(rng.choice(actions.tolist()))


def self_play(env: dk.rl.Environment, network: Network, rng: Random) -> list[tuple[Floats, Floats]]:
    """Play one round. Returns the rows of each real choice, and which way to push their scores."""
    choices, rewards = [], {}
    env.reset()
    for agent in env.agent_iter():
        seen, rewards[agent], terminated, truncated, _ = env.last()
        actions, chosen = seen["action_mask"].nonzero()[0], 0
        if len(actions) > 1:
            rows = features(seen["observation"], actions)
            chances = network.chances(rows)
            [chosen] = rng.choices(range(len(actions)), chances.tolist())
            choices.append((agent, rows, (np.arange(len(actions)) == chosen) - chances))
        env.step(None if terminated or truncated else actions[chosen])
    return [(rows, rewards[agent] * pushes) for agent, rows, pushes in choices]


def rounds_won(bot: dk.ai.Bot, rounds: int, seed: str) -> dk.ai.Rate:
    """Against two random bots, with each deal played from both sides. A tie is not a win."""
    rng, won = Random(seed), 0
    for number in range(rounds):
        state, side = dk.new_game(GAME, 4, seed=f"{seed} {number // 2}"), number % 2
        while state.result is None:
            mover = bot if state.turn % 2 == side else dk.ai.random_bot
            state = dk.apply(state, mover(dk.view(state, state.turn), rng))
        won += side in state.result.winners
    return dk.ai.Rate(won, rounds)


def plot(curve: dict[int, dk.ai.Rate], path: str) -> None:
    figure = Figure(figsize=(7, 3.6), layout="constrained")
    axes = figure.subplots()
    low, high = 100 * np.array([rate.interval for rate in curve.values()]).T
    axes.fill_between(list(curve), low, high, alpha=0.25, linewidth=0)
    axes.plot(list(curve), [100 * rate.value for rate in curve.values()], "o-")
    axes.axhline(50, color="grey", linestyle="--")
    axes.set_title("Partnership Block against random_bot, with 95% intervals")
    axes.set(xlabel="rounds of self-play", ylabel="rounds won, %")
    figure.savefig(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=240, help=f"updates, of {BATCH} rounds each")
    parser.add_argument("--rounds", type=int, default=2000, help="rounds in the final test")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", default="train.png", help="where to save the plot")
    args = parser.parse_args()
    if min(args.steps, args.rounds) < 1 or args.seed < 0:
        parser.error("--steps and --rounds must be 1 or more, and --seed 0 or more")

    env, network, rng = dk.rl.env(GAME, 4), Network(args.seed), Random(args.seed)
    env.reset(seed=args.seed)
    bot, curve = ENCODING.bot(network.policy), {}
    for step in (bar := tqdm(range(args.steps), desc="self-play", unit="step")):
        if step % -(-args.steps // CHECKS) == 0:
            curve[step * BATCH] = rate = rounds_won(bot, args.rounds // 4 + 1, f"check {step}")
            bar.set_postfix_str(f"wins {rate.value:.0%}")
        batch = [choice for _ in range(BATCH) for choice in self_play(env, network, rng)]
        network.learn(*map(np.concatenate, zip(*batch, strict=True)))
    curve[args.steps * BATCH] = rate = rounds_won(bot, args.rounds, "test")
    plot(curve, args.plot)
    print(f"The policy won {rate} of {args.rounds:,} rounds against random_bot.")
    print(f"The plot is in {args.plot}.")


if __name__ == "__main__":
    main()
