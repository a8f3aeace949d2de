"""Live tables: what a log entry holds, who may add one, and what each socket is told."""
