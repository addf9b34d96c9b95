"""Terminal colours. They only add emphasis: the text says everything without them."""

BOLD = "1"
DIM = "2"
STRUCK = "2;9"
ACCENT = "1;36"
LINE_COLOURS = ("34", "31", "32", "35", "33", "36")


def painted(text: str, style: str, colour: bool) -> str:
    return f"\x1b[{style}m{text}\x1b[0m" if colour and style and text.strip() else text
