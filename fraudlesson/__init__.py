"""Judge a classifier: the helper that the notebooks import."""
