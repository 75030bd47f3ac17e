"""What the host may set."""

from app.engine.options import FIRST_SEAT

OPTIONS = (FIRST_SEAT,)
