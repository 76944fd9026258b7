"""Battle Wagon: two fleets of face-down ships, and one face-down order each a round."""
