"""The cards and the table, drawn on a canvas of characters."""
