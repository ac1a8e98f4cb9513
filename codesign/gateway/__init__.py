"""The agent's only way out: a local model endpoint that holds the key, retries, meters and logs."""
