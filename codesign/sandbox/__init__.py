"""Isolated processes, and their limits."""
