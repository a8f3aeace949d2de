"""Palace in the terminal."""
