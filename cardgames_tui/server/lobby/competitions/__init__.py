"""A server's series, tournaments and drafts."""
