"""Typed lines: which table one is for, and what it means there."""
