"""Exact odds of Risk-style dice battles."""
