"""What one visitor sees of a room, as regions.

A region holds everything that its macro shows, and nothing that the visitor may not know.
"""
