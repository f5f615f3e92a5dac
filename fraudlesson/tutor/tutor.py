"""The tutor of one self-study notebook, and the learner's progress through all of them."""

from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any

from IPython.display import HTML, display

from fraudlesson.language import use_language
from fraudlesson.tutor import cards, wording
from fraudlesson.tutor.advice import advise
from fraudlesson.tutor.help import Help
from fraudlesson.tutor.progress import Progress
from fraudlesson.tutor.quiz import Quiz
from fraudlesson.tutor.units import read_unit, unit_names


class Tutor:
    def __init__(self, unit: str, names: Mapping[str, Any]):
        self.names = names
        self.unit = read_unit(Path.cwd(), unit)
        self.steps = Progress(Path.cwd(), unit)
        self.lang = self.unit["language"]
        use_language(self.lang)

    def check(self, name: str) -> None:
        """Say whether the answer is right, and offer hints and the solution."""
        task = self.unit["tasks"][name]
        advice = advise(task, self.names, self.lang)
        if advice.state == "right":
            self.steps.note(name, "solved")
        show(cards.advice_card(advice, task["key"]["reread"], self.meter(), self.lang))
        display(Help(name, task, self.steps, self.lang, is_solved=advice.state == "right").view)

    def quiz(self, name: str) -> None:
        """Ask a question with options."""
        display(Quiz(name, self.unit["tasks"][name], self.steps, self.meter, self.lang).view)

    def progress(self) -> None:
        """Show which of this unit's tasks are still to do."""
        tasks = enumerate(zip(self.unit["tasks"].values(), self.solved(), strict=True), start=1)
        left = "; ".join(f"{n} · {task['key']['title']}" for n, (task, done) in tasks if not done)
        message = (wording.STILL_OPEN if left else wording.ALL_SOLVED)[self.lang].format(tasks=left)
        state = "blank" if left else "right"
        show(cards.card(state, self.unit["title"], cards.paragraph(message), self.meter()))

    def solved(self) -> list[bool]:
        return [self.steps.has(name, "solved") for name in self.unit["tasks"]]

    def meter(self) -> str:
        return cards.meter(self.solved(), self.lang)


def show_route() -> None:
    """Every unit, with a link to it and how much of it is solved."""
    tutors = {name: Tutor(name, {}) for name in unit_names(Path.cwd())}
    rows = "".join(
        f'<div class="fl-head"><a href="{escape(name)}.ipynb">{escape(tutor.unit["title"])}</a>'
        f"{tutor.meter()}</div>"
        for name, tutor in tutors.items()
    )
    show(f'<div class="fl-tutor fl-card">{rows}</div>')


def show(html: str) -> None:
    display(HTML(cards.styles() + html))
