"""`python -m stool_solitaire` is the same as `stool`."""

from stool_solitaire.cli import main

main()
