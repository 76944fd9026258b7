"""What was released keeps working, and what it stored opens whole."""
