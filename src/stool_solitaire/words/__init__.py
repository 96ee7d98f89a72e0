"""What the game says and charts, for every front end."""
