"""King's Corner."""
