"""The runtime for games against bots: a table in this process, saved in the data folder."""
