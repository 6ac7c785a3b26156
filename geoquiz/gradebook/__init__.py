"""What pupils know: their answers gathered from study, games, rooms and files, and reported."""
