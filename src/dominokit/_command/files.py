"""Reads and writes matches: as TOML if the file's name ends in ``.toml``, or else as a record."""

import itertools
import json
import os
import tempfile
from pathlib import Path

import dominokit as dk
from dominokit.words import message

# More than the library reads, so that it refuses a huge file before all of it is in memory.
_MOST_BYTES = 2**25


class Saves:
    """Writes a match to new files, and over what it read or wrote itself, but nothing else."""

    def __init__(self) -> None:
        self.latest: Path | None = None
        self._ours: dict[Path, bytes] = {}

    def load(self, path: Path, variant: dk.Variant | None) -> dk.State:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES)
        try:
            state = (dk.from_toml if _is_toml(path) else dk.loads)(data, variant=variant)
        except dk.RecordError as error:
            problem = str(error).replace("variant=", "--game MODULE:NAME")
            raise dk.RecordError(f"{path}: {problem}") from None
        # Saving over the file must not lose what a person added, such as comments or `meta`.
        if data == _written(state, path) if _is_toml(path) else "meta" not in json.loads(data):
            self.latest, self._ours[path.resolve()] = path, data
        return state

    def save(self, state: dk.State, path: Path | None = None) -> Path:
        """Save to ``path``, or else the latest file, or else a new one here."""
        path = path or self.latest or unused_name(Path())
        data, target = _written(state, path), Path(os.path.realpath(path))
        # Renaming a finished draft is atomic, so a crash cannot leave half a record.
        with tempfile.TemporaryDirectory(dir=target.parent) as folder:
            draft = Path(folder, "draft")
            with draft.open("wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if not (target.is_file() and target.read_bytes() == self._ours.get(target)):
                target.touch(exist_ok=False)
            draft.replace(target)
        self.latest, self._ours[target] = path, data
        return path

    def save_somewhere(self, state: dk.State) -> Path:
        """Save to the latest file, or else a new one here, or else among temporary files."""
        for path in (self.latest, unused_name(Path()), unused_name(Path(tempfile.gettempdir()))):
            try:
                return self.save(state, path)
            except (OSError, dk.RecordError) as error:
                cause = getattr(error, "strerror", None) or str(error)
        raise dk.DominoError(message("the match could not be saved: {cause}", cause=cause))


def unused_name(folder: Path) -> Path:
    paths = (folder / f"dominoes-{number}.json" for number in itertools.count(1))
    return next(path for path in paths if not os.path.lexists(path))


def _is_toml(path: Path) -> bool:
    return path.suffix.lower() == ".toml"


def _written(state: dk.State, path: Path) -> bytes:
    return (dk.to_toml(state) if _is_toml(path) else dk.dumps(state)).encode()
