from concurrent.futures import ProcessPoolExecutor

import dominokit as dk

if __name__ == "__main__":
    game = dk.variants.all_fives(target=100)
    bots = [dk.ai.greedy_bot, dk.ai.random_bot]
    with ProcessPoolExecutor(2) as pool:
        print(dk.ai.simulate(game, bots, games=20, seed=1, executor=pool))
