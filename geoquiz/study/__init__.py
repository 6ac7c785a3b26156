"""What a learner knows, and what to ask next. Time is passed in, and nothing is stored here."""
