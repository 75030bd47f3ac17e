"""What one visitor sees of a room, as fragments by region name.

A fragment holds everything that its macro shows, and nothing that the visitor may not know.
"""
