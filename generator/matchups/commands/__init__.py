"""One module for each verb. cli.py imports only the one that runs, so that each starts quickly."""
