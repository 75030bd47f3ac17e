"""The `questroom` command line."""
