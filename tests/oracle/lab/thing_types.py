"""The table in thing-types.tsv, for the types that have an editor number."""

import csv
from functools import cache
from typing import NamedTuple

from . import ROOT


class ThingType(NamedTuple):
    radius: int
    height: int
    flags: frozenset[str]


@cache
def thing_types() -> dict[int, ThingType]:
    with open(ROOT / "thing-types.tsv", newline="") as table:
        return {
            int(row["type"]): ThingType(int(row["radius"]), int(row["height"]), frozenset(row["flags"].split(",")))
            for row in csv.DictReader(table, delimiter="\t")
            if row["type"].isdigit()
        }
