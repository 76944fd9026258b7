"""What a tournament looks like: in its channel, and to one person."""
