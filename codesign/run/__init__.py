"""Running many trials: planning, scheduling and resuming."""
