"""Reads a report's tables as a designer sees them, and the rows of the games behind it."""

import csv
import io
import re
from dataclasses import dataclass, replace
from html import unescape

import pytest

from rumpus.lab.report.page import render
from rumpus.lab.running.batch import play_batch
from rumpus.lab.running.rows import format_rows, header
from rumpus.lab.running.runner import Runner

NUMBER = r"[−+]?\d[\d,]*(?:\.\d+)?"


class Recorder(Runner):
    """Keeps each job with its stage, and can be stopped as a stage begins."""

    def __init__(self, stop_at=None):
        super().__init__(1)
        self.jobs, self.stop_at = [], stop_at

    def run(self, jobs, stage, *rest, **named):
        self.stopped |= stage == self.stop_at
        self.jobs += [] if self.stopped else [(stage, job) for job in jobs]
        return super().run(jobs, stage, *rest, **named)

    def of(self, stage):
        return [job for each, job in self.jobs if each == stage]


def rows_of(*jobs):
    """What `--csv` writes for these jobs."""
    rows = []
    for job in jobs:
        text = play_batch(replace(job, watched=0), 0, job.games, True).rows
        rows += csv.DictReader(io.StringIO(format_rows([header(job)]) + text))
    return rows


def text_of(html):
    return unescape(re.sub(r"<[^>]*>", "", html)).strip()


def number(text):
    return float(text.replace("−", "-").replace(",", "").rstrip("%"))


def tables(result):
    """Every figure on the page, by section, title, row and column, with its small print."""
    page, found = re.sub(r"<svg.*?</svg>", "", render(result), flags=re.S), {}
    for key, section in re.findall(r'<section id="([^"]*)">(.*?)</section>', page, re.S):
        for block in section.split('<div class="block ')[1:]:
            title = text_of(re.search(r"<h3>(.*?)</h3>", block, re.S)[1])
            columns = [text_of(each) for each in re.findall(r'<th scope="col">(.*?)</th>', block)]
            games = " ".join(re.findall(r'<small class="games">(.*?)</small>', block))
            for name, row in re.findall(r'<th scope="row">(.*?)</th>(.*?)</tr>', block, re.S):
                cells = re.findall(r'<td(?! class="track")[^>]*>(.*?)</td>', row, re.S)
                for column, cell in zip(columns[-len(cells) :] or [""], cells, strict=True):
                    figure, _, small = cell.partition("<small>")
                    place = key, title, text_of(name.partition("<small>")[0]), column
                    assert place not in found
                    if text_of(figure) not in ("", "–"):
                        found[place] = text_of(figure), f"{text_of(small)} {games}".strip()
    return found


@dataclass
class Figure:
    """`value` is in the unit shown, so a rate is out of 100."""

    value: float
    games: int


def mean(values, scale=1):
    values = list(values)
    return Figure(scale * sum(values) / len(values), len(values)) if values else None


def rate(values):
    return mean(values, 100)


def less(new, old):
    return Figure(new.value - old.value, min(new.games, old.games))


def check(shown, expected):
    """The page has these figures and no others, so a new table must be checked here too."""
    expected = {place: figure for place, figure in expected.items() if figure}
    assert shown.keys() == expected.keys(), sorted(shown.keys() ^ expected.keys())[:5]
    for place, (text, small) in shown.items():
        step = 10 ** -len(text.rstrip("%").partition(".")[2])
        figure = expected[place]
        assert number(text) == pytest.approx(figure.value, abs=step / 2 + 1e-6), place
        if games := re.search(r"([\d,]+) games?$", small):
            assert number(games[1]) == figure.games, place
        if span := re.match(rf"({NUMBER})(?:–| to )({NUMBER})", small):
            assert number(span[1]) - step <= figure.value <= number(span[2]) + step, place
