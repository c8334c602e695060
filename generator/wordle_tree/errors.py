"""The errors that a user can cause. Each message is fit to show as it is."""


class WordleTreeError(Exception):
    """Base of every error below."""


class InputError(WordleTreeError):
    """A file, word or option cannot be used."""


class NoTreeError(WordleTreeError):
    """No tree that meets the rules was found."""


class VerificationError(WordleTreeError):
    """A tree does not do what it claims."""
