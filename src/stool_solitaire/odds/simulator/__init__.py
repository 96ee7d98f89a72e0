"""Playing many random deals. docs/odds.md explains the method."""
