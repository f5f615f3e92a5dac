"""The steps that take a class through the rooms, in order: see pipeline.py."""
