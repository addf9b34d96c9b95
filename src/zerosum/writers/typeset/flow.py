"""A document as one run of blocks, each fitted to the width of a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from zerosum.document.blocks import Block, Document, Equations, Paragraph, Section, Table, Tone
from zerosum.document.figure import Figure
from zerosum.writers.typeset.equations import Aligned, fit_equations
from zerosum.writers.typeset.tables import SetTable, fit_table


@dataclass(frozen=True)
class Heading:
    title: str
    level: int
    """1 for a section of the document itself."""
    new_page: bool


Item: TypeAlias = Heading | Paragraph | Aligned | SetTable | Figure


def fitted(document: Document, measure: float) -> list[Item]:
    """`measure` is the width of the text, in ems."""
    items: list[Item] = []
    for block in flow(document.blocks):
        if isinstance(block, Equations):
            items += fit_equations(block, measure)
        elif isinstance(block, Table):
            items += fit_table(block, measure)
        else:
            items.append(block)
    return items


def flow(blocks: Sequence[Block], level: int = 1) -> Iterator[Heading | Paragraph | Equations | Table | Figure]:
    for block in blocks:
        if isinstance(block, Section):
            yield Heading(block.title, level, block.new_page)
            yield from flow(block.blocks, level + 1)
        else:
            yield block


def binds(item: Item, following: Item | None) -> bool:
    """Whether the item introduces the next, so that a page must not break between them."""
    if isinstance(item, Paragraph):
        return item.tone is Tone.PLAIN and isinstance(following, Aligned | SetTable | Figure)
    return isinstance(item, Heading)
