"""Textual's widgets: the one that shows the table, and the screen that shows a dialog."""
