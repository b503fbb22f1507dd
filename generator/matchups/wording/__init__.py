"""Figures and phrases that the terminal and the pages share. The browser gets the tables of phrases."""
