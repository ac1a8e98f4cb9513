"""Attempt: what one pair does with an instance."""
