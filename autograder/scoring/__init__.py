"""From outputs to marks, and from marks to a status."""
