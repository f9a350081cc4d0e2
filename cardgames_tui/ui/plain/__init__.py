"""Games as lines of text, for screen readers and pipes. It needs no Textual app."""
