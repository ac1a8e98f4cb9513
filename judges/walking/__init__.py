"""The judge that follows a task's walks."""
