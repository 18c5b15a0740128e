const BEEP_SECONDS = 0.18;
/** Longer than the gap between two rings. */
const HOLD_SPEAKER_MS = 3000;

let audio: AudioContext | undefined;
let isUnlocked = false;
let isWaitingToRing = false;
let release: ReturnType<typeof setTimeout> | undefined;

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

/** An iPhone's silent switch mutes all but "playback". That also stops other apps' music, so it is held only for a ring. */
function holdSpeaker(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (!audioSession) return;
  audioSession.type = 'playback';
  clearTimeout(release);
  release = setTimeout(() => (audioSession.type = 'auto'), HOLD_SPEAKER_MS);
}

/** Three rising beeps, and a buzz on a phone. Rings that have to wait for a press do not pile up. */
export async function ring(): Promise<void> {
  if (isUnlocked) navigator.vibrate?.([200, 100, 200]);
  holdSpeaker();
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
