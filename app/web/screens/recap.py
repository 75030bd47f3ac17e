"""A summary of the moves that someone missed while they were away."""

from app.rooms.history.recap import Recap
from app.rooms.room import Room
from app.text.languages import Language
from app.text.messages import Player, all_of, say
from app.web.render.templating import render_template
from app.web.render.text import text_html
from app.web.screens import people


def recap_html(room: Room, missed: Recap, language: Language) -> str:
    movers = people.cast_of(room, [counted.player for counted in missed.move_counts])
    moves_by_mover = all_of(
        say("{count} by {player}", count=counted.moves, player=Player(index))
        for index, counted in enumerate(missed.move_counts)
    )
    lines = [
        text_html(line.entry.message, language, people.cast_of(room, line.players))
        for line in missed.lines
    ]
    return render_template(
        "regions/recap.html",
        language,
        missed=missed,
        movers=movers,
        moves_by_mover=text_html(moves_by_mover, language, movers) if movers else None,
        lines=lines,
    )
