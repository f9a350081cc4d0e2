"""The screens of Showdown and Basic."""
