import hashlib

from app.rooms.credentials import new_secret


def test_a_seed_is_too_short_for_hmac_to_replace_it_with_its_fingerprint():
    assert len(new_secret().encode()) <= hashlib.sha256().block_size
