"""The board, the components and the cards."""
