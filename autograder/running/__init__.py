"""Run notebooks' cells as an IPython kernel would, quickly and confined."""

from autograder.errors import RunnerFault
from autograder.running.jobs import Cell, CellRun, Failure, Guard, Job, Limits
from autograder.running.runner import Runner

__all__ = ["Cell", "CellRun", "Failure", "Guard", "Job", "Limits", "Runner", "RunnerFault"]
