"""Writes a site to the disk: whole or not at all, and touching only the files that changed."""
