"""Every use of another project's private parts. tests/test_internals.py watches each."""
