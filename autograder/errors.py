"""The error that the command line shows as a sentence, without a traceback."""


class UserError(Exception):
    """Something that the user can put right. The message names the cause and the way out."""
