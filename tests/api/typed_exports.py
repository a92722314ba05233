"""Write the stock rules' exports as plain imports, which is the form that type checkers read."""

from pathlib import Path

import dominokit as dk

FILE = Path(dk.rules.__file__).with_name("_for_type_checkers.py")
HEAD = '''"""The exports in ``__init__.py`` as plain imports. It is generated: do not edit it."""

# fmt: off
# ruff: noqa: E501, I001
'''


def text():
    return HEAD + "".join(
        f"from .{home} import {', '.join(f'{name} as {name}' for name in names.split())}\n"
        for home, names in dk.rules._HOMES.items()
    )


if __name__ == "__main__":
    FILE.write_text(text())
