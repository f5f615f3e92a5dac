"""A group's one submission, credited to each member."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from autograder.intake.ledger import HandIn
from autograder.scoring.book import StudentRows, earned
from autograder.scoring.results import Standing, StudentResult
from autograder.wording import phrase


def is_one_work(authors: Iterable[str], hand_ins: Mapping[str, HandIn]) -> bool:
    """Whether the members who handed in all handed in the same files."""
    return len({hand_ins[who].digest if who in hand_ins else who for who in authors}) == 1


def credited(author: Standing, member: StudentResult, entry: StudentRows) -> Standing:
    """The author's marks, manual ones included, become the member's automatic ones."""
    theirs, posting = author.result, author.posting
    tasks = (
        replace(task, earned=earned(entry.grades.get((task.notebook, task.id)), task.earned))
        for task in theirs.tasks
    )
    result = replace(
        theirs,
        student=member.student,
        name=member.name,
        email=member.email,
        repairs=(phrase("group_work", group=theirs.group, student=theirs.student),),
        tasks=tuple(tasks),
        credited_from=theirs.student,
    )
    if theirs.score is not None:
        result = replace(result, score=result.points_so_far)
    if posting and not author.withheld:
        scores = {(task.notebook, task.id): task.earned for task in theirs.tasks}
        posting = replace(posting, scores=scores, unconfirmed=())
    return Standing(result, posting=posting, withheld=author.withheld)
