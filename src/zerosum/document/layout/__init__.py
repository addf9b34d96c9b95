"""From a figure in exact coordinates to a drawing, in one pass that every graphic format shares."""

from zerosum.document.layout.plot import lay_out

__all__ = ["lay_out"]
