let audio: AudioContext | undefined;

/** Browsers let a page make sound only if it gets ready during a press, so call this from one. */
export function unlockSound(): void {
  if (typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}

export function canMakeSound(): boolean {
  return !!audio;
}

const BEEP_SECONDS = 0.18;

/** Three rising beeps, and a buzz on a phone. */
export function ring(): void {
  if (!audio) return;
  // A phone suspends the sound of a page that it has put away.
  unlockSound();
  navigator.vibrate?.([200, 100, 200]);
  for (const [index, frequency] of [880, 1109, 1319].entries()) {
    const start = audio.currentTime + index * BEEP_SECONDS;
    const tone = audio.createOscillator();
    tone.type = 'triangle';
    tone.frequency.value = frequency;
    const volume = new GainNode(audio, { gain: 0.6 });
    volume.gain.setTargetAtTime(0, start + BEEP_SECONDS / 2, 0.03);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + BEEP_SECONDS * 2);
  }
}
