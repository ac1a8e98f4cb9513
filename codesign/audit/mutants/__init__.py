"""Measuring coverage: small faults in the lines that the reference changed, and whether a requirement catches each."""
