"""A course's configuration, and each assignment's key, support files and release."""
