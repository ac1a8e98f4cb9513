"""Certifying tasks: showing that each is free of the defects that spoil benchmarks."""
