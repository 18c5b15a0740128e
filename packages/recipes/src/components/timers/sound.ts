const BEEP_SECONDS = 0.18;

let audio: AudioContext | undefined;
let isUnlocked = false;
let isWaitingToRing = false;

async function wake(): Promise<AudioContext> {
  audio ??= new AudioContext();
  await audio.resume();
  return audio;
}

/** Most browsers let a page make sound only if it gets ready during a press, so call this from one. */
export function unlockSound(): void {
  isUnlocked = true;
  wake().catch(() => undefined);
}

export function isSoundUnlocked(): boolean {
  return isUnlocked;
}

/** Three rising beeps, and a buzz on a phone. Rings that have to wait for a press do not pile up. */
export async function ring(): Promise<void> {
  if (isUnlocked) navigator.vibrate?.([200, 100, 200]);
  if (isWaitingToRing) return;
  isWaitingToRing = true;
  const speaker = await wake().finally(() => (isWaitingToRing = false));
  for (const [index, frequency] of [880, 1109, 1319].entries()) {
    const start = speaker.currentTime + index * BEEP_SECONDS;
    const tone = speaker.createOscillator();
    const volume = speaker.createGain();
    tone.type = 'triangle';
    tone.frequency.value = frequency;
    volume.gain.value = 0.6;
    volume.gain.setTargetAtTime(0, start + BEEP_SECONDS / 2, 0.03);
    tone.connect(volume).connect(speaker.destination);
    tone.start(start);
    tone.stop(start + BEEP_SECONDS * 2);
  }
}
