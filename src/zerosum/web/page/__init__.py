"""The routes that only the page uses, one part of the page a file."""
