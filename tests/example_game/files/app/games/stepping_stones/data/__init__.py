"""The board and the components."""
