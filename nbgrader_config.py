"""nbgrader's settings for this course. `autograder grade` follows them too."""

import os
from pathlib import Path

c = get_config()  # noqa: F821
here = Path(__file__).resolve().parent

c.CourseDirectory.root = str(here)
c.CourseDirectory.course_id = "fraudlesson"

# Seconds that one cell may run.
c.Execute.timeout = 30

# A JupyterHub has its own exchange; anywhere else, the course keeps one.
if "JUPYTERHUB_USER" not in os.environ:
    c.Exchange.root = str(here / "exchange")

# A student's copy of the helper must not stand in for the one that marks their work.
c.CourseDirectory.ignore = [
    ".ipynb_checkpoints",
    "*.pyc",
    "__pycache__",
    "feedback",
    "fraudlesson*",
]

# Tasks bring their own starting code. This step goes right after ClearSolutions.
c.GenerateAssignment.preprocessors.insert(4, "autograder.starters.DropStubAfterStarter")

# Stock feedback pages would show the hidden tests.
c.GenerateFeedback.preprocessors.prepend(["nbgrader.preprocessors.ClearHiddenTests"])

# `nbgrader export` leaves a blank, not a 0, for a student who has no final score.
c.ExportApp.plugin_class = "autograder.grading.export.FinalScores"
