"""Let an answer cell bring its own starting code through `nbgrader generate_assignment`."""

from typing import Any

from nbformat import NotebookNode
from nbgrader.preprocessors import ClearSolutions

HAS_STARTER = "has_starter"


class DropStubAfterStarter(ClearSolutions):  # type: ignore[misc]
    """A cell with a gap to fill or a bug to mend has no use for "YOUR CODE HERE" at its end.

    It runs after `ClearSolutions`, from which it inherits only the configured stub.
    """

    def preprocess_cell(
        self, cell: NotebookNode, resources: dict[str, Any], cell_index: int
    ) -> tuple[NotebookNode, dict[str, Any]]:
        if cell.metadata.get(HAS_STARTER):
            cell.source = cell.source.removesuffix(f"\n{self.code_stub[resources['language']]}")
        return cell, resources
