"""Other tools' problem folders, in and out. Nothing here prints."""
