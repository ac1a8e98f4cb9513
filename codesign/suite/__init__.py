"""Apps and tasks, as their authors write them."""
