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

/** Three times of day for each colour: the top of the sky, the horizon, and the nearest ground. */
export const MOODS: Record<ManaType, string[]> = {
  W: ['#7fb0d6 #fff0c2 #3d2c14', '#d99a4e #fff3cf #382414', '#7a7fb8 #ffe2b8 #2f2033'],
  U: ['#0f2a5c #7fd6e6 #061632', '#2468ab #cdf1f2 #08264a', '#2b2470 #a6bdf7 #0c1038'],
  B: ['#1b1030 #b583c9 #0c0714', '#141c22 #a3c4a0 #070b0d', '#260f26 #d9808a #10060f'],
  R: ['#5c1222 #ffab47 #21070b', '#b5331f #ffd97d #330c0a', '#381438 #fa7a45 #1a0712'],
  G: ['#14504a #dcee9c #06201a', '#4a9c8c #fbf2b0 #0c2e1a', '#0f2e3d #93dba3 #051714'],
  C: ['#39455e #ead9c2 #171a24', '#5e5273 #f5cfae #201a26', '#2c4a54 #cfe3de #101b20'],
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
