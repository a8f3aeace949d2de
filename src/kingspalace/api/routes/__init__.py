"""The HTTP routes that every runtime has."""
