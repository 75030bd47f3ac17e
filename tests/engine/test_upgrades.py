import json

import msgspec
import pytest

from app.engine.log import decode_log, encode_log
from app.text import pseudo
from app.web.languages import language_for
from tests.support.text import english, plain_words

SWORD = {"type": "Term", "name": "Sword {x}", "icon": "sword"}
OLD_LOG = [
    {
        "phrase": {
            "wording": "{player} finds {n} {thing}{rest}, {how}.",
            "values": [
                ["player", {"type": "Player", "seat": 1}],
                ["n", 2],
                ["thing", SWORD],
                ["rest", ""],
                ["how", "by luck"],
            ],
        },
        "audience": [1],
        "cues": [{"type": "Showcase", "thing": SWORD, "caption": "Found!"}],
    },
    {"phrase": {"wording": "Offer this trade"}, "taken_back": True},
]


def test_a_log_of_english_strings_reads_as_it_did():
    found, offered = decode_log(json.dumps(OLD_LOG))
    assert english(found.message) == "Ben finds 2 Sword {x}, by luck."
    assert (found.audience, english(found.cues[0].caption)) == ((1,), "Found!")
    assert english(offered.spelt_out) == "Taken back: Offer this trade"
    assert decode_log(encode_log([found, offered])) == (found, offered)


def test_an_old_line_is_translated_where_a_catalogue_has_its_wording():
    _, offered = decode_log(json.dumps(OLD_LOG))
    assert plain_words(language_for(pseudo.CODE, None).plain(offered.message)) == []


def test_a_damaged_log_is_not_taken_for_an_old_one():
    with pytest.raises(msgspec.ValidationError):
        decode_log('[{"message": "a string"}]')
