"""What the computer players of every game share."""
