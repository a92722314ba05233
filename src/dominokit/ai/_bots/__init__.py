"""The bots: how they judge a move, guess the hidden tiles and play a guess out."""
