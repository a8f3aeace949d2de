"""A table: its log, who sits where, what each may do, and what each is told. It works under any runtime."""
