"""The cards, the state, and the controller that changes it."""
