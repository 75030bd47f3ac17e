"""The rules service: seats, acting, undo, bots, timers, chat and fan-out."""
