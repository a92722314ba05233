"""The same as ``dominokit play``, but the game is All Fives unless you name another.

python examples/terminal_game.py all_fives --players 4 --set partners=true
python examples/terminal_game.py texas_42 --about
python examples/terminal_game.py --resume dominoes-1.json
"""

import sys

from dominokit import __main__ as command

if __name__ == "__main__":
    sys.exit(command.main(["play", *sys.argv[1:]], usual_game="all_fives"))
