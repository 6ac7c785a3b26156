"""Measures the dashboard beside a baseline. docs/programmers/benchmarks.md gives the method."""
