"""Messages, and how they read in each language. It knows no game and no page."""
