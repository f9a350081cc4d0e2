"""The authority over a match: seats, prompts, undo, bot turns and saving."""
