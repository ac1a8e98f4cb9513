"""What is fetched once, outside any trial: an app's packages, and the seeds that come from a registry."""
