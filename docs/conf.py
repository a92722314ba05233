"""Sphinx settings for the manual."""

import os
import sys
from pathlib import Path

import dominokit

DOCS = Path(__file__).parent
sys.path[:0] = [str(DOCS / "_ext"), str(DOCS.parent / "examples")]

project = "dominokit"
author = copyright = "The dominokit contributors"
release = version = dominokit.__version__

extensions = [
    "sphinx.ext.autodoc",
    "sphinx.ext.intersphinx",
    "sphinx_copybutton",
    "cards",
    "reference",
    "links",
    "pictures",
]
exclude_patterns = ["_build"]
nitpicky = True
rst_prolog = ".. currentmodule:: dominokit\n"

autodoc_member_order = "bysource"
autodoc_inherit_docstrings = False
toc_object_entries_show_parents = "hide"

# An inventory on disk spares the network. With None, intersphinx fetches Python's own.
_debian = next(Path("/usr/share/doc").glob("python3*/html/objects.inv"), None)
_inventory = os.environ.get("PYTHON_INVENTORY") or (_debian and str(_debian))
intersphinx_mapping = {"python": ("https://docs.python.org/3", _inventory)}
intersphinx_timeout = 5

copybutton_prompt_text = r">>> |\.\.\. ?|\$ "
copybutton_prompt_is_regexp = True

html_theme = "furo"
html_title = f"dominokit {release}"
html_static_path = ["_static"]
html_css_files = ["manual.css"]
html_copy_source = False
