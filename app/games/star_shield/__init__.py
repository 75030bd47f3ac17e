"""Legends of Andor with The Star Shield."""
