"""A stand-in for the runner, for tests of what happens before and after trusted code has run."""

import ast

from autograder.running import CellRun, Limits, jobs
from autograder.scoring.control import run_control
from autograder.scoring.marking import mark


class InProcessRunner:
    limits, hidden, scratch = Limits(), (), None

    def __init__(self, *_):
        pass

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def run(self, job):
        names = {}
        return [self._run(cell.source, names, count) for count, cell in enumerate(job.cells, 1)]

    def _run(self, source, names, count):
        try:
            body = ast.parse(source).body
            last = body.pop().value if body and isinstance(body[-1], ast.Expr) else None
            exec(compile(ast.Module(body, []), "cell", "exec"), names)
            value = last and eval(compile(ast.Expression(last), "cell", "eval"), names)
        except Exception as error:
            output = {"ename": type(error).__name__, "evalue": str(error), "traceback": [source]}
            return CellRun([{"output_type": "error", **output}], count, "error")
        if value is None:
            return CellRun([], count)
        data = value if isinstance(value, dict) else {"text/plain": repr(value)}
        result = {"output_type": "execute_result", "execution_count": count, "metadata": {}}
        said = jobs.Testimony(data.get("text/plain", ""))
        return CellRun([result | {"data": data}], count, None, said)


def marker(key):
    """A function that marks a submission's folder."""
    control = run_control(key, InProcessRunner())
    return lambda folder: mark(control, folder, InProcessRunner())
