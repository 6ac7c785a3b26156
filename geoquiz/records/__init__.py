"""What is kept: the database of saved games, and game files."""
