"""This course's side of the grader, which finds it only by entry point."""
