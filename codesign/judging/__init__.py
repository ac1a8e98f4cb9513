"""Turning a submission into verdicts: the first judge, then the recheck."""
