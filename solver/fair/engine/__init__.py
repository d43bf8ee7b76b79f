"""This package is the hint's search and evaluation.

Training plays with a C++ copy of it, training/simulator/engine, which has a header for each module here.
Make any change in behaviour on both sides: tests/training/test_simulator.py compares them.
"""
