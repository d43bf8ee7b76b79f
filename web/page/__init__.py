"""The browser, wrapped: drawing, input, sound, storage and the worker. No game decisions are made here."""
