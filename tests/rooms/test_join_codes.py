from app.rooms.join_codes import code_of


def test_a_code_is_the_room_s_id_in_groups_of_four():
    assert code_of("abcdefghjkmn2345") == "ABCD EFGH JKMN 2345"
