"""What each menu, question and field holds. One game draws it, and the plain one says it."""
