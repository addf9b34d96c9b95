"""The files that a game itself is saved in, one format a module."""
