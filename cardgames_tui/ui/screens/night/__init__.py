"""Game night: the list, the form for a tournament, and a competition as a picture."""
