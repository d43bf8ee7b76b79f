"""The core is the session and what every feature shares. It has no browser in it. Start with session.py."""
