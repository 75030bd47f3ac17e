def claims(match, seats):
    """The game shows no odds."""
    return []
