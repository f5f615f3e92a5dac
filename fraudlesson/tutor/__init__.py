"""The self-study tutor: it checks answers, gives hints and remembers progress."""

from fraudlesson.tutor.tutor import Tutor, show_route

__all__ = ["Tutor", "show_route"]
