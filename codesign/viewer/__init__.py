"""The pages in which people review runs: served on loopback, or written as a static site."""
