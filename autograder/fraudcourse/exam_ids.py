"""Checking the student ids typed into a personal exam against the class."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from autograder.plugins import Sitter
from autograder.roster.ids import bare_id
from autograder.wording import Phrase, phrase, some
from fraudlesson.personal import tidy_id

LONGEST_ID = 128


def review_ids(sitters: Mapping[str, Sitter], is_whole_class: bool) -> None:
    """An id that nobody else owns or uses brings data of its own, so a typo costs nothing."""
    typed = {who: {x[:LONGEST_ID] for x in each.typed_ids if x} for who, each in sitters.items()}
    known = {who: aliases(each.own_ids) for who, each in sitters.items()}
    holds = identity_holds(typed, known)
    for who, sitter in sitters.items():
        sitter.holds += holds[who] + [phrase("no_exam_id")] * ("" in sitter.typed_ids)
        # `0071` is the same id as `71`, since a spreadsheet may have dropped the zeros.
        foreign = sorted(x for x in typed[who] if bare_id(x) not in map(bare_id, known[who]))
        if not is_whole_class:
            sitter.holds += [phrase("not_your_id", detail=identity) for identity in foreign]
        elif not (holds[who] or sitter.is_stand_in):
            sitter.remarks += [phrase("id_of_nobody", id=identity) for identity in foreign]


def aliases(ids: Iterable[str]) -> set[str]:
    """Whatever a student who has these ids and addresses could fairly type."""
    whole = set(map(tidy_id, ids))
    return (whole | {name.partition("@")[0] for name in whole}) - {""}


def identity_holds(
    typed: Mapping[str, Collection[str]], known: Mapping[str, set[str]]
) -> dict[str, list[Phrase]]:
    """The causes for review, by student. An id's one rightful owner is never held."""
    owners, near_owners, users = defaultdict(set), defaultdict(set), defaultdict(set)
    for student, names in known.items():
        for name in names:
            owners[name].add(student)
            near_owners[bare_id(name)].add(student)
    for student, identities in typed.items():
        for identity in identities:
            users[identity].add(student)
    holds = defaultdict(list)
    for identity, students in sorted(users.items()):
        rightful = owners[identity] or near_owners[bare_id(identity)]
        rivals = students & rightful or students
        for student in students:
            if rightful and student not in rightful:
                holds[student].append(phrase("id_of_another", id=identity, students=_few(rightful)))
            elif len(rivals) > 1 and tidy_id(student) != identity:
                others = _few(rivals - {student})
                holds[student].append(phrase("id_shared", id=identity, students=others))
    for student, identities in typed.items():
        if len(identities) > 1:
            holds[student].append(phrase("several_ids", ids=_few(identities)))
    return holds


def _few(names: Collection[str]) -> str | Phrase:
    return some(sorted(names), 3)
