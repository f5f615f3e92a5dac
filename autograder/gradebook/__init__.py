"""nbgrader's database."""
