"""The judge's browser, and the API that checks are written in."""
