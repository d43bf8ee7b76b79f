"""These modules maintain and check the translations: the template and each language's files."""
