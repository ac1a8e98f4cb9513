"""The bundled judges, loaded by name."""
