"""The rules engine. It is pure: no game, no clock, no database, no HTTP."""
