import sys
from pathlib import Path

# Python runs a folder as a script, with no package to import from. This makes it one.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from web_table.command import main

main()
