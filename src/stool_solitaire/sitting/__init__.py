"""The middle layer: what the player may do now, and doing it. Front ends know no rule."""
