"""Build: a source tree that is installed, built and reset, and the servers that start from copies of it."""
