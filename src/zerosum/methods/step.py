"""What every method hands back."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from zerosum.document.blocks import Block
from zerosum.methods.position import Position, Strategies


@dataclass(frozen=True)
class Step(ABC):
    """The facts that one method found, ending in optimal strategies or in a game that is still to be solved."""

    method: ClassVar[str]
    title: ClassVar[str]
    position: Position

    @property
    def outcome(self) -> Strategies | Position:
        return self.position

    @abstractmethod
    def facts(self) -> dict[str, object]:
        """The findings as labels, exact numbers, lists and dictionaries."""

    @abstractmethod
    def narrate(self) -> list[Block]: ...


class Method(Step):
    """A step that can be asked for by name."""

    summary: ClassVar[str]

    @classmethod
    @abstractmethod
    def unmet_need(cls, position: Position) -> str | None:
        """What the method needs that a game of this shape lacks, such as `a square game`."""

    @classmethod
    @abstractmethod
    def work(cls, position: Position) -> "Method":
        """Raises MethodError where the recipe breaks."""
