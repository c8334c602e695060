"""Writing files so that an error, a kill or a full disk loses nothing."""
