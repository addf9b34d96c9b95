"""What every task's result can do."""

from abc import ABC, abstractmethod
from typing import Any

from zerosum.document.blocks import Document


class Result(ABC):
    @abstractmethod
    def _document(self) -> Document: ...

    @abstractmethod
    def to_dict(self) -> dict[str, Any]:
        """The JSON form, with exact numbers as strings."""
