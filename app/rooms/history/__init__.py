"""A room's past moves: the story, replays, recaps and game files."""
