"""Seats are numbered from 0, in the order of play."""

Seat = int
