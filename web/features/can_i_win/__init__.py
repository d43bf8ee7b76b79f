"""This feature answers Can I still win? with the solver, which looks at every card."""
