"""Links to dominokit's names by their public paths, and to Python's if its inventory is at hand."""

import builtins
import logging
import sys
from functools import cache
from typing import TypeVar, get_args

from docutils import nodes
from sphinx.addnodes import desc_parameterlist, pending_xref
from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment
from sphinx.ext.intersphinx import InventoryAdapter
from sphinx.util.nodes import traverse_parent
from sphinx.util.typing import ExtensionMetadata

import dominokit as dk

MODULES = (dk, dk.events, dk.rules, dk.variants, dk.words, dk.render, dk.ai, dk.rl, dk.testing)
UNLINKED = (
    "attrs",
    "hypothesis",
    "SearchStrategy",
    "numpy",
    "np",
    "NDArray",
    "gymnasium",
    "spaces",
    "pettingzoo",
)
MOVE = " | ".join(kind.__name__ for kind in get_args(dk.Move))


@cache
def public_paths() -> dict[str, str]:
    """Each public class's path, by the private path at which it is defined."""
    return {"concurrent.futures._base.Executor": "concurrent.futures.Executor"} | {
        f"{value.__module__}.{value.__qualname__}": f"{module.__name__}.{name}"
        for module in MODULES
        for name in module.__all__
        if isinstance(value := getattr(module, name), type)
    }


def use_public_paths(app: Sphinx, doctree: nodes.document) -> None:
    for link in list(doctree.findall(pending_xref)):
        link["reftarget"] = public_paths().get(link["reftarget"], link["reftarget"])
        module, _, name = link["reftarget"].rpartition(".")
        if link["reftarget"] == "dominokit.Play":
            fold_move(link)
        elif isinstance(getattr(sys.modules.get(module), name, None), TypeVar):
            link.replace_self(link.children)
        elif module in sys.stdlib_module_names:
            # Autodoc asks for a class, but Python lists some, such as `EllipsisType`, as data.
            link["reftype"] = "obj"


def fold_move(link: pending_xref) -> None:
    """Write ``Move`` where autodoc has spelt out that union, which starts at this link."""
    signature = link.parent
    if any(part.get("ids") == ["dominokit.Move"] for part in traverse_parent(link)):
        return
    start = signature.index(link)
    for stop in range(start + 1, len(signature) + 1):
        if "".join(part.astext() for part in signature[start:stop]) == MOVE:
            del signature[start + 1 : stop]
            link["reftarget"], link[:] = "dominokit.Move", [nodes.Text("Move")]
            return


def wrap_signatures(app: Sphinx, doctree: nodes.document) -> None:
    """Give each parameter of a long signature a line. Sphinx would measure the private paths."""
    for parameters in doctree.findall(desc_parameterlist):
        parameters["multi_line_parameter_list"] = len(parameters.parent.astext()) > 92


def hide_computed_defaults(
    app: Sphinx, what: str, name: str, obj: object, options: object, signature: str, returns: str
) -> tuple[str, str]:
    """attrs writes ``NOTHING`` for a default that it works out from the other fields."""
    return signature and signature.replace("= NOTHING", "= ..."), returns


def forget_private_paths(app: Sphinx, env: BuildEnvironment) -> None:
    """Autodoc keeps them as aliases, which would reach the inventory and hide a bad link."""
    objects = env.domains["py"].objects
    for name in [name for name, entry in objects.items() if entry.aliased]:
        del objects[name]


def excuse_foreign_names(app: Sphinx, domain: object, link: pending_xref) -> bool | None:
    """Stop the warning for a name that is not dominokit's and has no inventory to be found in."""
    if link["refdomain"] != "py":
        return None
    head = link["reftarget"].partition(".")[0]
    is_pythons = hasattr(builtins, head) or head in sys.stdlib_module_names
    offline = not InventoryAdapter(app.env).main_inventory
    return head in UNLINKED or (is_pythons and offline) or None


def allow_no_inventory(record: logging.LogRecord) -> bool:
    """Intersphinx gives this warning no type, so ``suppress_warnings`` cannot name it."""
    if "failed to reach any of the inventories" in record.getMessage():
        record.levelno, record.levelname = logging.INFO, "INFO"
    return True


def setup(app: Sphinx) -> ExtensionMetadata:
    logging.getLogger("sphinx.sphinx.ext.intersphinx").addFilter(allow_no_inventory)
    app.connect("autodoc-process-signature", hide_computed_defaults)
    app.connect("doctree-read", use_public_paths)
    app.connect("doctree-read", wrap_signatures)
    app.connect("env-updated", forget_private_paths)
    app.connect("warn-missing-reference", excuse_foreign_names)
    return {"parallel_read_safe": True}
