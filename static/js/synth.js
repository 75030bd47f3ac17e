// Turns a written sound into Web Audio nodes. `docs/adding-a-game.md` has the notation.

const SILENCE = 0.0001;
const SEMITONES = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS = { "#": 1, b: -1, "": 0 };
const CONCERT_A = { hertz: 440, semitone: 57 };
const VIBRATO_HERTZ = 5.5;
const REST = "-";

const noises = new WeakMap();

function hertzOf(note) {
  const [, letter, accidental, octave] = note.match(/^([A-G])([#b]?)(\d)$/);
  const semitone = 12 * Number(octave) + SEMITONES[letter] + ACCIDENTALS[accidental];
  return CONCERT_A.hertz * 2 ** ((semitone - CONCERT_A.semitone) / 12);
}

function noiseOf(audio) {
  if (!noises.has(audio)) {
    const buffer = new AudioBuffer({ length: audio.sampleRate, sampleRate: audio.sampleRate });
    const samples = Float32Array.from({ length: buffer.length }, () => 2 * Math.random() - 1);
    buffer.copyToChannel(samples, 0);
    noises.set(audio, buffer);
  }
  return noises.get(audio);
}

/** The node that starts the sound, and the one whose frequency is its pitch. */
function sourceOf(audio, { wave, resonance = 1 }, frequency) {
  if (wave !== "noise") {
    const oscillator = new OscillatorNode(audio, { type: wave, frequency });
    return [oscillator, oscillator];
  }
  const noise = new AudioBufferSourceNode(audio, { buffer: noiseOf(audio), loop: true });
  const band = new BiquadFilterNode(audio, { type: "bandpass", frequency, Q: resonance });
  return [noise, noise.connect(band)];
}

function soundPartial(audio, instrument, hertz, volume, start, end) {
  const { attack = 0.005, hold = 0, slide = 1, vibrato, lowpass } = instrument;
  const [source, pitched] = sourceOf(audio, instrument, hertz);
  const sources = [source];
  pitched.frequency.setValueAtTime(hertz, start);
  pitched.frequency.exponentialRampToValueAtTime(hertz * slide, end);
  if (vibrato) {
    const wobble = new OscillatorNode(audio, { frequency: VIBRATO_HERTZ });
    wobble.connect(new GainNode(audio, { gain: vibrato })).connect(pitched.detune);
    sources.push(wobble);
  }
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + attack);
  envelope.gain.setValueAtTime(volume, start + attack + hold);
  envelope.gain.exponentialRampToValueAtTime(SILENCE, end);
  const softened = lowpass
    ? pitched.connect(new BiquadFilterNode(audio, { frequency: lowpass }))
    : pitched;
  softened.connect(envelope).connect(audio.destination);
  for (const each of sources) {
    each.start(start);
    each.stop(end);
  }
}

function soundNote(audio, instrument, note, start) {
  const { attack = 0.005, hold = 0, decay, volume, overtones = [] } = instrument;
  const end = start + attack + hold + decay;
  for (const [ratio, share] of [[1, 1], ...overtones]) {
    soundPartial(audio, instrument, hertzOf(note) * ratio, volume * share, start, end);
  }
}

/** Plays one sound of a score on this audio context, live or offline. */
export function perform(audio, { instruments, sounds }, name) {
  for (const { instrument, notes, beat = 0, after = 0 } of sounds[name] ?? []) {
    for (const [index, note] of notes.split(" ").entries()) {
      const start = audio.currentTime + after + index * beat;
      if (note !== REST) soundNote(audio, instruments[instrument], note, start);
    }
  }
}
