"""The worker is a second Python interpreter, which runs the solver so that the page never waits for it."""
