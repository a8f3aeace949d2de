"""Measurements, each beside a peer or a baseline. Run one with `python -m benchmarks.NAME`."""
