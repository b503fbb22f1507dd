"""Figures and phrases for the terminal and the static pages. The browser shares the table of phrases."""
