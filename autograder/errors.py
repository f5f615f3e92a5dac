"""The errors that the command line shows as a sentence, without a traceback."""

import errno


class UserError(Exception):
    """Something that the user can put right. The message names the cause and the way out."""


class RunnerFault(Exception):
    """The run failed for a reason that is not the student's, so it says nothing of their work."""


def is_disk_full(error: OSError) -> bool:
    return error.errno in (errno.ENOSPC, errno.EDQUOT)
