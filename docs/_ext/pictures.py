"""Pictures that dominokit draws while the manual is built."""

import contextlib
import doctest
import io
import random
from pathlib import Path
from typing import Any, ClassVar

import attrs
from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util.docutils import SphinxDirective
from sphinx.util.typing import ExtensionMetadata, OptionSpec

import dominokit as dk


def figure(svg: str) -> list[nodes.Node]:
    return [nodes.raw("", f'<div class="picture">{svg}</div>', format="html")]


class Picture(SphinxDirective):
    """``.. picture:: EXPRESSION`` shows an SVG, with the names of the page's examples so far."""

    required_arguments = 1
    final_argument_whitespace = True

    def run(self) -> list[nodes.Node]:
        path, line = self.get_source_info()
        above = Path(path).read_text(encoding="utf-8").splitlines()[:line]
        names: dict[str, Any] = {"__name__": "__main__", "dk": dk, "attrs": attrs}
        with contextlib.redirect_stdout(io.StringIO()):
            for example in doctest.DocTestParser().get_examples("\n".join(above)):
                if example.exc_msg is None:
                    exec(example.source, names)
        return figure(eval(self.arguments[0], names))


class GamePicture(SphinxDirective):
    """``.. game-picture:: NAME`` shows what seat 0 sees once ``tiles`` tiles are on the table."""

    required_arguments = 1
    option_spec: ClassVar[OptionSpec] = {"players": int, "tiles": int, "seed": int}

    def run(self) -> list[nodes.Node]:
        seed = self.options.get("seed", 1)
        game = dk.variants.get(self.arguments[0])
        state, rng = dk.new_game(game, self.options["players"], seed=seed), random.Random(seed)
        while (
            len(state.layout.tiles) + len(state.trick) + sum(map(len, state.piles))
            < self.options["tiles"]
            or state.turn
            or state.result
        ):
            if state.is_over:
                raise self.error("the match ended before that many tiles were on the table")
            state = dk.apply(state, rng.choice(dk.legal_moves(state)))
        seen = dk.view(state, 0)
        return figure(dk.render.svg(seen, width=28, last_move=True, legal_moves=True))


def setup(app: Sphinx) -> ExtensionMetadata:
    app.add_directive("picture", Picture)
    app.add_directive("game-picture", GamePicture)
    return {"parallel_read_safe": True}
