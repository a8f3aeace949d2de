"""The contract between a table and its clients: a Struct for every message, request and answer.

`python -m scripts.protocol` writes the page's types and the protocol's reference from these classes and their
docstrings. Clients rely on the names, so add fields, and rename none.
"""
