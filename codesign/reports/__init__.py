"""Scores, comparisons and exports, derived from the records."""
