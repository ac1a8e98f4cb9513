"""`basic`: a plain tool-calling agent, for any OpenAI-compatible server."""
