"""Finds the smallest set of changes with which every expectation holds. See docs/balancing.md."""
