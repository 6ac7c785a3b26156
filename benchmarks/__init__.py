"""Measures the dashboard beside a baseline. docs/benchmarks.md gives the method."""
