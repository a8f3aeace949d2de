"""The card table's server: HTTP and WebSocket routes, live tables, and the store."""
