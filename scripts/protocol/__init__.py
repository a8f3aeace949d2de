"""Writes the page's types and the protocol's reference from `kingspalace.protocol` and the routes."""
