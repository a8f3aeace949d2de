"""The terminal's client. A `Connection` speaks the protocol to a table, on a server or in this process;
a `Scene` keeps what the table has said; and two front ends show the scene, full-screen or line by line."""
