"""What the coach knows about Palace."""
