"""Output formats, one a file. No game theory here."""
