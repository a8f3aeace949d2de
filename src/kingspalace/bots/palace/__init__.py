"""What bots know about Palace."""
