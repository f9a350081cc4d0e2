"""The deck workshop: the shelf is the page, and a deck, a card or a search lies over it."""
