"""Pantry: a test game that is all content, with a column of every kind."""

from typing import Literal

from pydantic import BaseModel, Field, model_validator

from rumpus.content import bundled
from rumpus.contract import Finding, Game, LoadoutCheck, Sheet

Origin = Literal["rulebook", "author", "house", "user"]


class Snack(BaseModel):
    name: str = Field(max_length=80, description="What it is called.")
    copies: int = Field(1, ge=0, le=5000, description="How many there are.")
    bonus: int = 0
    weight: float
    fresh: bool = False
    taste: Literal["sweet", "very_sour", "salty"] = "sweet"
    keeps: int | None = None
    tags: list[str] = []
    flavour: str = ""
    origin: Origin = "house"

    @model_validator(mode="after")
    def fresh_snacks_spoil(self):
        if self.fresh and self.keeps is None:
            raise ValueError("a fresh snack needs a number in keeps")
        return self


class Meal(BaseModel):
    name: str
    snack: str
    origin: Origin = "house"


class Pantry(Game):
    id = "pantry"
    title = "Pantry"
    sheets = (Sheet("snacks", Snack, help="Things to eat."), Sheet("meals", Meal))
    loadout_noun = "basket"

    def content(self):
        return bundled(self.folder, self.sheets)

    def check_content(self, content):
        snacks = {row["name"] for row in content["snacks"]}
        findings = [
            Finding(f"There is no snack {meal['snack']!r}.", ("meals", index, "snack"))
            for index, meal in enumerate(content["meals"])
            if meal["snack"] not in snacks
        ]
        if len(snacks) < 3:
            findings.append(Finding("A pantry needs three snacks.", ("snacks",)))
        return findings

    def ready_loadouts(self, options, content):
        return {"picnic": {"snacks": ["Fig"]}}

    def check_loadout(self, loadout, options, content):
        known = {row["name"] for row in content["snacks"]}
        findings = [
            Finding(f"There is no snack {name!r}.", ("snacks", index), f"Item {index + 1}")
            for index, name in enumerate(loadout["snacks"])
            if name not in known
        ]
        return LoadoutCheck(loadout, findings, {"lines": [f"Items: {len(loadout['snacks'])}"]})
