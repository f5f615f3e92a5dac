"""A group's one submission, credited to each member."""

from collections.abc import Mapping
from dataclasses import replace

from autograder.scoring.records import Record
from autograder.scoring.results import Standing, StudentResult
from autograder.wording import Phrase, phrase, some


def disagreement(work: Mapping[str, Record | None]) -> list[Phrase]:
    """A hold, if the members who handed in did not all hand in the same."""
    versions = {record.submission for record in work.values() if record}
    return [phrase("group_differs", students=some(list(work), 8))] * (len(versions) > 1)


def credited(author: Standing, member: StudentResult) -> Standing:
    """The author's marks, manual ones included, become the member's automatic ones."""
    theirs, posting = author.result, author.posting
    result = replace(
        theirs,
        student=member.student,
        name=member.name,
        email=member.email,
        repairs=(phrase("group_work", group=theirs.group, student=theirs.student),),
        credited_from=theirs.student,
    )
    if posting and not author.withheld:
        scores = {(task.notebook, task.id): task.earned for task in theirs.tasks}
        posting = replace(posting, scores=scores, unconfirmed=())
    return Standing(result, posting=posting, withheld=author.withheld)
