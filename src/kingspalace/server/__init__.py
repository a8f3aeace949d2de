"""The runtime that serves a network: Starlette, limits for each client, worker processes and the database."""
