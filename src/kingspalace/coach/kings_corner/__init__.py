"""What the coach knows about King's Corner."""
