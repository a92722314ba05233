"""The first page's form, which is made from ``variants.info``, and what it sends back."""

import logging
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, Field, StringConstraints

import dominokit as dk

from .labels import LANGUAGES, Code


class Recipe(BaseModel, frozen=True, extra="forbid"):
    game: str
    house_rules: list[str] = []
    options: dict[str, Any] = {}

    def build(self) -> dk.Variant:
        return dk.variants.info(self.game).build(*self.house_rules, **self._options())

    def seats(self) -> tuple[int, ...]:
        return dk.variants.info(self.game).seats(*self.house_rules, **self._options())

    def _options(self) -> dict[str, Any]:
        """A choice may come as its text: from an older file, or if JSON cannot hold it."""
        options = dict(self.options)
        for option in dk.variants.info(self.game).options:
            for choice in option.choices or ():
                if options.get(option.name) == str(choice):
                    options[option.name] = choice
        return options


def _with_a_person(people: list[str | None]) -> list[str | None]:
    if not any(people):
        raise ValueError("seat at least one person")
    return people


Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=40)]


class Order(BaseModel, extra="forbid"):
    recipe: Recipe
    people: Annotated[list[Name | None], Field(max_length=32), AfterValidator(_with_a_person)]
    """A name for each seat, or ``None`` for a bot."""
    language: Code = "en"


def menu(language: Code) -> list[dict[str, Any]]:
    """Every game, with its options and house rules."""
    games = []
    for name in dk.variants.names():
        try:
            games.append(dk.variants.info(name).to_dict(LANGUAGES[language]))
        except dk.SetupError as error:  # A broken package must not empty the menu.
            logging.error("%s", error)
    return games
