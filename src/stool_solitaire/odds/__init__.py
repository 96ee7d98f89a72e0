"""The odds of the game. docs/odds.md has examples. Nothing here needs NumPy until it simulates."""

from stool_solitaire.odds.figures import Odds
from stool_solitaire.odds.plotting import plot
from stool_solitaire.odds.simulator.simulation import simulate
from stool_solitaire.odds.tables import exact_chance, stored_odds

__all__ = ["Odds", "exact_chance", "plot", "simulate", "stored_odds"]
