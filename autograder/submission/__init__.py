"""From a hand-in's files to the notebooks to run: read, match cells, repair, choose."""
