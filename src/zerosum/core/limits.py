"""Every stated limit, in one place. docs/reference.md lists them for users."""

# Working shown step by step
EXPLAIN_SHORT_SIDE = 20
EXPLAIN_CELLS = 1_000
BROWN_ROUNDS = 1_000

# The web page and its server
WEB_BODY_BYTES = 2_000_000
WEB_CELLS = 10_000
WEB_SECONDS = 10
WEB_WORKERS = 4
PAGE_CELLS = 2_500
EXPLORE_REPLIES = 30
PLAY_ROUNDS = 1_000
