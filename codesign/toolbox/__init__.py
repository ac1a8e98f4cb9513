"""The commands that every agent has on its PATH. This code runs inside the sandbox."""
