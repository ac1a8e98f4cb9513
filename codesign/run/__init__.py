"""Running trials: the pipeline, whose fault an ending is, and scheduling."""
