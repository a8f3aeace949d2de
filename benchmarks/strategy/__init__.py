"""The strategy guides, and the players that test each piece of advice."""
