"""Run notebooks' cells as an IPython kernel would, quickly and confined."""

from autograder.running.jobs import Cell, CellRun, Failure, Job, Limits, RunnerFault
from autograder.running.runner import Runner

__all__ = ["Cell", "CellRun", "Failure", "Job", "Limits", "Runner", "RunnerFault"]
