"""Making a private suite from an existing app and its commits."""
