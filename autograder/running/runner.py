"""Run jobs, each in a kernel of its own."""

import tempfile
from pathlib import Path
from typing import Self

from autograder.running.jobs import CellRun, Job, Limits


class Runner:
    def __init__(
        self, sources: list[str], hidden: list[Path], limits: Limits, jobs: int, confined: bool
    ) -> None:
        self.limits = limits

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def run(self, job: Job) -> list[CellRun]:
        import json

        from nbclient import NotebookClient
        from nbformat import v4

        notebook = v4.new_notebook(cells=[v4.new_code_cell(cell.source) for cell in job.cells])
        with tempfile.TemporaryDirectory() as folder:
            for name, content in job.files.items():
                path = Path(folder, name)
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content if isinstance(content, bytes) else content.read_bytes())
            NotebookClient(
                notebook,
                timeout=int(self.limits.cell_seconds),
                allow_errors=True,
                interrupt_on_timeout=True,
                resources={"metadata": {"path": folder}},
            ).execute()
        return [
            CellRun(
                json.loads(json.dumps(cell.outputs)),
                cell.execution_count,
                "error" if any(out.output_type == "error" for out in cell.outputs) else None,
            )
            for cell in notebook.cells
        ]
