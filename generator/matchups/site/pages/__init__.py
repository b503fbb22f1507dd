"""A module for each page, with its words and the one value that its template gets."""
