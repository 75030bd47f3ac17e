"""Brings stored positions up to today's format. There has been only one so far."""

from app.engine.position import Upgrade

UPGRADES: tuple[Upgrade, ...] = ()
