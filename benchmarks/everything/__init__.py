"""Every route, command and screen, timed on a usual input and on one ten times as large."""
