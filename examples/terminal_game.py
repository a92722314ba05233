"""The same as ``dominokit play``, but the game is All Fives unless you name another.

python examples/terminal_game.py all_fives --players 4 --set partners=true
python examples/terminal_game.py texas_42 --about
python examples/terminal_game.py --resume dominoes-1.json
"""

import sys

from dominokit.__main__ import main

if __name__ == "__main__":
    sys.exit(main(["play", *sys.argv[1:]], usual_game="all_fives"))
