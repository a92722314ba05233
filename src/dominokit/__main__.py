"""``python -m dominokit``, and the entry point of the ``dominokit`` script."""

import sys

from ._command.main import main

__all__ = ["main"]

if __name__ == "__main__":
    sys.exit(main())
