"""Benchmarks. Each module has a `main` that prints its figures as a Markdown table."""
