"""The keys of the data format, which importers write and the loader reads."""
