"""Every stated limit, in one place. docs/reference.md lists them for users."""

# Working shown step by step
EXPLAIN_SHORT_SIDE = 20
EXPLAIN_CELLS = 1_000
BROWN_ROUNDS = 1_000
