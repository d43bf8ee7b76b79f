"""The Settings dialog changes the fields of web/storage/settings.py."""
