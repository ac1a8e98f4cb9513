"""Records, the run folder, and the scores derived from them."""
