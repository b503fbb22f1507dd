"""The results of every pair, and what is drawn from them: counters, tables, exports and changes."""
