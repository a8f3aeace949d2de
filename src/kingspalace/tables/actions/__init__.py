"""What people may do at a table. Each action is one class: see `declaration`."""
