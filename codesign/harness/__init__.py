"""What a harness is, and how an agent is run in the sandbox."""
