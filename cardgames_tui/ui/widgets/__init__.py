"""What screens are built from: the bases of pages and dialogs, and the widgets in them."""
