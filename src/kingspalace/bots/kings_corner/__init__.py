"""What bots know about King's Corner."""
