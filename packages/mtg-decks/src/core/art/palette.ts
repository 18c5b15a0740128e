import type { ManaType } from '../mana/colours';

/** Each colour's tone for frames, badges and charts. */
export const TONES: Record<ManaType, string> = {
  W: '#e8d9a4',
  U: '#3f83c0',
  B: '#4d4157',
  R: '#cf5433',
  G: '#44905a',
  C: '#9ea3aa',
};

/** The colour that is `share` of the way from one `#rrggbb` to another. */
export function mix(from: string, to: string, share: number): string {
  const channel = (colour: string, at: number): number => parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(channel(from, at) * (1 - share) + channel(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** A CSS background that runs through the tones of some colours, lightened by `paleness` from 0 to 1. */
export function toneGradient(colours: readonly ManaType[], paleness = 0): string {
  const tones = (colours.length > 0 ? colours : (['C'] as const)).map((colour) =>
    mix(TONES[colour], '#fffdf6', paleness),
  );
  return `linear-gradient(100deg,${tones[0]} 12%,${tones.slice(1, -1).concat('').join()}${tones.at(-1)} 88%)`;
}
