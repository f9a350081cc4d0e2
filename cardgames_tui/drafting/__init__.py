"""A Kari-Ta draft, and sealed: the packs, the picks and the decks. It knows no store or clock."""
