"""Questroom: fantasy board games with faraway friends."""
