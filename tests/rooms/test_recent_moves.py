from app.rooms.recent_moves import RecentMoves
from app.storage.records import StoredLog

MOST = 50


def test_it_reads_like_a_list_of_the_latest_moves():
    recent, every = RecentMoves(MOST), []
    assert (list(recent), recent.last_without_seat) == ([], 0)
    for number in range(200):
        seat = None if number in (0, 30, 45, 150) else number % 3
        every.append(StoredLog(number, f'["Zoë {number}"]', seat, number % 7 or None))
        recent.append(every[-1])
        latest = every[-MOST:]
        assert (list(recent), recent.last) == (latest, latest[-1])
        assert list(reversed(recent)) == latest[::-1]
        without_seat = [move.number for move in latest if move.seat is None]
        assert recent.last_without_seat == max(without_seat, default=0)
