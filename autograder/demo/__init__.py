"""A simulated class, for trying the grader and for timing it."""
