"""What a task file imports. The rest of this package turns lessons/ into notebooks."""

from autograder.authoring.cellcode import Edit, tr
from autograder.authoring.code_tasks import FillTheGap, FindTheBug, WriteCode
from autograder.authoring.questions import Choice, Identity, Number, Predict, Written
from autograder.authoring.task import Criterion, Mistake, Option
from fraudlesson.language import Text

__all__ = [
    "Choice",
    "Criterion",
    "Edit",
    "FillTheGap",
    "FindTheBug",
    "Identity",
    "Mistake",
    "Number",
    "Option",
    "Predict",
    "Text",
    "WriteCode",
    "Written",
    "tr",
]
