"""Palace."""
