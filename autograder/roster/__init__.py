"""Who is who: every id by which a course knows a student, and matching names to them."""
