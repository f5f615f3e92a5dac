"""Grading an nbgrader course: collect, repair, run, score, record, give feedback."""
