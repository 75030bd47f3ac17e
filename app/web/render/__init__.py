"""Turning views and messages into HTML, and sending a page only what changed."""
