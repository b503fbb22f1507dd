"""Any game, from a spreadsheet."""
