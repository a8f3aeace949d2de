"""Play, learn and study King's Corner and Palace."""
