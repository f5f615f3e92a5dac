"""An assignment as students get it: nbgrader's release folder, and a ZIP that runs by itself."""
