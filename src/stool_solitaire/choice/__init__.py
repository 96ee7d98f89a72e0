"""Choice, the game of skill, and its coach."""
