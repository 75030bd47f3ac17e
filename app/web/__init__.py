"""Pages, the socket and the JSON API. It knows HTTP, and no rule."""
