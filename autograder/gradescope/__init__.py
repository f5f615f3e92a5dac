"""A Gradescope autograder: the ZIP that the instructor uploads, and what runs inside it."""
