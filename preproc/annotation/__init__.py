"""The annotation page, and the drawing of a lattice that it shares with notebooks and figures."""

from preproc.annotation.drawing import Drawing, draw

__all__ = ["Drawing", "draw"]
