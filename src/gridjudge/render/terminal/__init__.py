"""The replay as lines of styled text, for a terminal or a pipe. Nothing here prints."""
