"""0 A.D. and its mods. docs/0ad.md says what is read, and how."""
