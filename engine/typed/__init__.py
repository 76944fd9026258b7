"""What people type, for any game: the words of its screens, and questions about it."""
