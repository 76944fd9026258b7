"""What `facedown new-game` starts a package from."""
