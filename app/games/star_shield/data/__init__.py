"""The board, the pieces and the cards."""
