"""One game, one folder. `engine.catalogue` lists them."""
