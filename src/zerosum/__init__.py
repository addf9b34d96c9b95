"""Exact, proven solutions of two-player zero-sum matrix games, worked step by step."""

__version__ = "1.0.0"
