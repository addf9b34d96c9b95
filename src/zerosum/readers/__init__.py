"""Input formats, one a file, each ending in the same table-to-game step."""
