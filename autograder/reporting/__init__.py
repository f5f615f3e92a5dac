"""What a grading run gives back: the filled sheet, feedback.zip, grades.csv and report.html."""
