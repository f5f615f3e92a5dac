"""What runs in the process of a student's notebook. The grader trusts nothing that it says."""
