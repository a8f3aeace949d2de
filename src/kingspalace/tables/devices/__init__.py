"""Several browsers that are one person's. Tables, lists and facts know them all as one `device`."""
