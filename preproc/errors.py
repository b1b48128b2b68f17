"""What preproc raises and warns about."""


class PreprocError(Exception):
    """Bad input, data or model. The message names the cause, and the file and line if any."""


class UsageError(PreprocError):
    """Options that make no sense, such as an unknown language or format."""


class PreprocWarning(UserWarning):
    """A stated limit changed the result."""
