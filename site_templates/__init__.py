"""Templates, styles and scripts of the static site."""
