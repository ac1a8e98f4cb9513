"""Grade: the verdicts and evidence for one build."""
