"""Tests, benchmarks and screenshots share these helpers."""
