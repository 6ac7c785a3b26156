// A few notes, made on the spot. Off until someone asks for them.

const TUNES = { right: [660, 880], wrong: [220, 165], buzz: [440, 440], end: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.13;

let speaker = null;

export function chime(name) {
  speaker ??= new AudioContext();
  (TUNES[name] ?? []).forEach((frequency, place) => {
    const start = speaker.currentTime + place * NOTE_SECONDS;
    const note = new OscillatorNode(speaker, { type: "triangle", frequency });
    const volume = new GainNode(speaker);
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 2 * NOTE_SECONDS);
    note.connect(volume).connect(speaker.destination);
    note.start(start);
    note.stop(start + 2 * NOTE_SECONDS);
  });
}
