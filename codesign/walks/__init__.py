"""Walks: many sequences of actions, drawn from a task's rules and tried against an oracle."""
