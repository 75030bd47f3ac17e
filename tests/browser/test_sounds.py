"""Each game's sounds, rendered offline and measured, and when they are played."""

import json
import math
from itertools import combinations

import pytest

from app import paths
from app.games import GAMES
from tests.browser.test_together import link

SCORES = {
    game: json.loads((paths.STATIC / "art" / game / "sounds.json").read_text()) for game in GAMES
}
LONGEST_SECONDS = {
    "dice": 0.7,
    "step": 0.7,
    "blow": 1,
    "find": 1.5,
    "night": 2.2,
    "victory": 3,
    "defeat": 3,
}

# A sound's print is its loudness in each quarter of an octave, in each 20th of its first second.
MEASURE = """async ([score, name]) => {
  const room = document.querySelector("script[src$='room.js']").src;
  const { perform } = await import(new URL("synth.js", room));
  const [rate, bands, slices] = [24000, 24, 20];
  let seed = 1;
  Math.random = () => (seed = (seed * 48271) % 2147483647) / 2147483647;
  const audio = new OfflineAudioContext(1, 4 * rate, rate);
  perform(audio, score, name);
  const sound = await audio.startRendering();
  const samples = sound.getChannelData(0);

  const bank = new OfflineAudioContext(bands, rate, rate);
  const source = new AudioBufferSourceNode(bank, { buffer: sound });
  const merger = new ChannelMergerNode(bank, { numberOfInputs: bands });
  for (let band = 0; band < bands; band++) {
    const frequency = 110 * 2 ** (band / 4);
    const filter = new BiquadFilterNode(bank, { type: "bandpass", frequency, Q: 8 });
    source.connect(filter).connect(merger, 0, band);
  }
  merger.connect(bank.destination);
  source.start();
  const split = await bank.startRendering();
  const print = [];
  for (let band = 0; band < bands; band++) {
    for (let slice = 0; slice < slices; slice++) {
      const start = slice * rate / slices;
      const part = split.getChannelData(band).subarray(start, start + rate / slices);
      print.push(Math.sqrt(part.reduce((sum, sample) => sum + sample * sample, 0)));
    }
  }
  return {
    peak: samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0),
    seconds: samples.findLastIndex((sample) => Math.abs(sample) > 0.001) / rate,
    print,
  };
}"""

# The page reads a sound from the score just as it plays it.
OVERHEAR = """
  window.played = [];
  const read = Response.prototype.json;
  Response.prototype.json = async function () {
    const score = await read.call(this);
    const get = (sounds, name) => (played.push(name), sounds[name]);
    return { ...score, sounds: new Proxy(score.sounds, { get }) };
  };
"""


def likeness(one, other):
    return (
        sum(a * b for a, b in zip(one, other, strict=True)) / math.hypot(*one) / math.hypot(*other)
    )


def test_every_sound_is_audible_short_unclipped_and_unlike_every_other(server, new_screen):
    page = new_screen().open(server.new_game().created["url"]).page
    prints = {}
    for game, score in SCORES.items():
        assert set(score["sounds"]) == set(LONGEST_SECONDS)
        for name, longest in LONGEST_SECONDS.items():
            sound = page.evaluate(MEASURE, [score, name])
            assert 0.05 < sound["peak"] < 0.5, (game, name)
            assert 0.1 < sound["seconds"] < longest, (game, name)
            prints[game, name] = sound["print"]
    alike = [pair for pair in combinations(prints, 2) if likeness(*map(prints.get, pair)) > 0.9]
    assert alike == []


def listen(screen, address):
    screen.page.add_init_script(OVERHEAR)
    screen.open(address).page.locator("h1").click()
    return screen


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_each_kind_of_moment_plays_its_sound(server, new_screen, motion):
    room = server.new_game()
    guest = listen(new_screen(motion=motion), room.created["url"])
    moments = {
        "dice": lambda before, view: view["action_dice"],
        "blow": lambda before, view: view["attempt"] and view["attempt"]["rolls"] == 3,
        "find": lambda before, view: revealed(view) > revealed(before),
        "step": lambda before, view: spaces(view) != spaces(before),
        "night": lambda before, view: view["blocked"] != before["blocked"],
    }
    for sound, has_come in moments.items():
        before = room.read()["view"]
        _, document = room.play_until(lambda shown: has_come(before, shown["view"]))  # noqa: B023
        guest.await_move(document["move"])
        guest.page.wait_for_function("sound => played.includes(sound)", arg=sound)


def revealed(view):
    return sum(bottle["revealed"] for bottle in view["bottles"])


def spaces(view):
    return [bottle["space"] for bottle in view["bottles"]]


def test_a_game_without_sounds_is_played_in_silence(server, new_screen):
    room, ann = server.new_game(), new_screen()
    ann.page.route("**/sounds.json", lambda route: route.fulfill(status=404))
    listen(ann, link(room, 0)).touch("[data-main-offers] button")
    ann.await_move(1)
    assert ann.page.evaluate("played") == []
