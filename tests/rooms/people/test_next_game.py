from dataclasses import replace

from app.games import GAMES
from app.rooms.people import handover, lobby, lost_seats, next_game
from app.rooms.people.table_settings import with_settings
from app.storage.records import Roster, Status
from tests.rooms.people.members import ANN
from tests.support.text import english


def test_lent_seats_go_back_for_the_next_game(swapped):
    following = next_game.lobby_after(swapped, GAMES[swapped.game], ANN)
    assert [(p.name, p.bot) for p in following.players] == [
        ("Ann", False),
        ("Ben", False),
        ("Bramble", True),
    ]
    assert english(lost_seats.explain(following, "cy")).endswith("It has gone back to Ann.")


def test_the_next_game_seats_people_before_bots_and_forgets_the_last_ones_business():
    roster = lobby.add_bot(lobby.join(Roster("room", "talisman", {}, ()), "ann", "Ann"), "ann")
    for name in ("Ben", "Cy", "Di", "Ed"):
        roster = lobby.join(roster, name.lower(), name)
    roster = handover.to_bot(replace(roster, status=Status.PLAYING), "ann", 0, {"ann"}).roster
    roster = with_settings(roster, locked=True, resigned=(1,), paused_by="Ann")
    following = next_game.lobby_after(roster, GAMES["andor-family"], 0)
    assert following.names == ("Ann", "Ben", "Cy", "Di")
    assert [(m.name, m.bot) for m in following.members if m.seat is None] == [("Ed", False)]
    assert "none for Ed" in english(lost_seats.explain(following, "ed"))
    assert len({player.role.partition("-")[0] for player in following.players}) == 4
    assert not following.players[0].bot
    assert (
        following.settings.locked,
        following.settings.resigned,
        following.settings.paused_by,
    ) == (
        True,
        (),
        "",
    )
