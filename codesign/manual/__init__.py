"""Work that is done outside a run: `checkout`, `judge` and `open`."""
