"""Every figure and phrase that a reader sees, written once for the terminal, the pages and the browser."""
