"""Writes a site to the disk: only once it is finished, and only the files that changed."""
