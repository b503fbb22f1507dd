"""Measures speed and accuracy. Run it with `make bench`. docs/performance.md has the method and results."""
