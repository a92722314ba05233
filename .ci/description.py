"""A build hook that makes the package's description of the README.

PyPI cannot follow a relative link. On GitHub Actions the repository's address is known, so the
links are made absolute, at the commit that is being built. Anywhere else they are left alone.
"""

import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from hatchling.metadata.plugin.interface import MetadataHookInterface

_RELATIVE = r"(?![a-z]+:|#)"


def absolute(text: str, environment: Mapping[str, str]) -> str:
    """The text with its links and pictures at the repository's address, if that is known."""
    if not (repository := environment.get("GITHUB_REPOSITORY")):
        return text
    home = f"{environment.get('GITHUB_SERVER_URL', 'https://github.com')}/{repository}"
    commit = environment.get("GITHUB_SHA") or environment.get("GITHUB_REF_NAME") or "HEAD"
    text = re.sub(rf'src="{_RELATIVE}', lambda _: f'src="{home}/raw/{commit}/', text)
    return re.sub(rf"\]\({_RELATIVE}", lambda _: f"]({home}/blob/{commit}/", text)


class Description(MetadataHookInterface):
    def update(self, metadata: dict[str, Any]) -> None:
        text = Path(self.root, "README.md").read_text(encoding="utf-8")
        metadata["readme"] = {"content-type": "text/markdown", "text": absolute(text, os.environ)}
