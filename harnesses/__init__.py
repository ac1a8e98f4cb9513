"""The bundled harnesses, loaded by name."""
