"""Simulated users, who withhold, nitpick and correct."""
