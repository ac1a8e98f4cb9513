"""Source trees on disk: copying, patching, caching and temporary folders."""
