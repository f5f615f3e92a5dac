"""A lesson as a self-study notebook, and the file from which its tutor works."""

from collections.abc import Iterator, Sequence

from nbformat import NotebookNode

from autograder.authoring import wording
from autograder.authoring.cells import cell, edition_cells, notebook
from autograder.authoring.lessons import Lesson, PlacedTask
from autograder.authoring.masters import Master
from autograder.authoring.prompts import prompt_for
from fraudlesson.tutor.units import VERSION, QuizOption, StudyTask, Unit


def study_notebook(lesson: Lesson, route: Sequence[Master]) -> NotebookNode:
    cells = edition_cells(lesson, "study", cell, task_cells)
    start = (
        f'from fraudlesson.tutor import Tutor\n\ntutor = Tutor("{lesson.master.name}", globals())'
    )
    if lesson.tasks:
        cells[1:1] = [
            cell("markdown", "how-to-work", wording.HOW_TO_STUDY[lesson.lang]),
            cell("code", "tutor", start),
        ]
        cells.append(cell("code", "progress", "tutor.progress()"))
    return notebook([*cells, cell("markdown", "next", onward_link(lesson, route))])


def task_cells(placed: PlacedTask) -> Iterator[NotebookNode]:
    name = placed.name
    yield cell("markdown", f"{name}-prompt", prompt_for(placed, graded=False))
    if placed.exercise.options:
        yield cell("code", f"{name}-check", f'tutor.quiz("{name}")')
    else:
        yield cell("code", name, placed.exercise.starter)
        yield cell("code", f"{name}-check", f'tutor.check("{name}")')


def onward_link(lesson: Lesson, route: Sequence[Master]) -> str:
    following = route[(route.index(lesson.master) + 1) % len(route)]
    words = wording.BACK if following == route[0] else wording.NEXT
    title = following.title(lesson.lang)
    return words[lesson.lang].format(title=title, file=f"{following.name}.ipynb")


def tutor_file(lesson: Lesson) -> Unit:
    return Unit(
        version=VERSION,
        language=lesson.lang,
        title=lesson.master.title(lesson.lang),
        tasks={placed.name: study_task(placed) for placed in lesson.tasks},
    )


def study_task(placed: PlacedTask) -> StudyTask:
    exercise, task, lang = placed.exercise, placed.task, placed.prose.lang
    options = [
        QuizOption(
            letter=letter,
            text=placed.prose(option.text[lang]),
            explanation=placed.prose(option.explanation[lang]),
            is_right=option.is_right,
        )
        for letter, option in exercise.options.items()
    ]
    return StudyTask(
        key=placed.key,
        answers=list(exercise.answers),
        without=list(exercise.without),
        why=placed.prose(task.why[lang]) if task.why else "",
        hints=[placed.prose(hint[lang]) for hint in task.hints],
        # A typed answer's second form differs only in spelling.
        solutions=list(exercise.right[: 2 if exercise.examples else 1]),
        options=options,
    )
