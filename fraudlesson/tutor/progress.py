"""What a learner has done, kept on disk so that it outlives the kernel."""

from pathlib import Path


class Progress:
    """Each step is an empty file, such as `recall.solved`.

    So two open notebooks cannot overwrite each other's steps, and a crash cannot spoil any.
    """

    def __init__(self, folder: Path, unit: str):
        self.folder = folder / ".tutor" / "progress" / unit

    def note(self, task: str, step: str) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / f"{task}.{step}").touch()

    def has(self, task: str, step: str) -> bool:
        return (self.folder / f"{task}.{step}").exists()
