"""JSON of any shape, which the user's jq filter turns into our data format."""
