"""The terminal table. A `Table`, local or remote, sends messages; a `Scene` keeps them; two front ends show it."""
