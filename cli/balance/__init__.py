"""`facedown balance`: how long a game is, which seat it favours, and how much skill matters in it."""
