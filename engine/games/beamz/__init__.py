"""Lazer Beamz, by Kristoffer A. Silver: the cards, the board and the art that its two games share."""
