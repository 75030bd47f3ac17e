"""The board, the characters and the cards, as typed data."""
