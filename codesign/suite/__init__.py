"""Apps, tasks, their variants and their known solutions."""
