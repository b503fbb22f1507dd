"""Plays a site's counters and a game's expectations in the real engine. See docs/measuring.md."""
