"""Each part has `FULL`, its usual number of trials, and `run(numbers, tally)`."""
