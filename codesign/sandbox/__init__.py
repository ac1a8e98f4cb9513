"""Isolated processes, workspaces and app servers."""
