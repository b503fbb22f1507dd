"""Finds the smallest set of changes with which every expectation holds. docs/balancing.md gives the method."""
