"""A file for each change to the schema. None relies on code that a later release may change."""
