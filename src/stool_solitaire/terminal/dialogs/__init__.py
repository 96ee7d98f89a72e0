"""What each menu, question and field holds. The full-screen game draws it; the plain one says it."""
