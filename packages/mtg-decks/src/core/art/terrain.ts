import type { ManaType } from '../mana/colours';
import type { Random } from './random';
import { repeat } from './shapes';

/** Path data for ground whose skyline is near `y`, across a picture 100 wide and 112 high. */
type Terrain = (random: Random, y: number) => string;

/** Closes a skyline that was drawn from left to right. */
const ground = (y: number, skyline: string): string => `M-9 120V${y}${skyline}V120z`;

export const hills: Terrain = ({ between }, y) =>
  ground(
    y,
    repeat(3, (i) => `S${i * 40 + 10} ${y + between(-7, 5)} ${i * 40 + 30} ${y + between(-3, 3)}`),
  );

const peaks: Terrain = ({ between }, y) =>
  ground(
    y,
    repeat(13, (i) => `L${i * 9 + between(-3, 3)} ${y - (i % 2 ? between(6, 24) : between(-3, 6))}`),
  );

const waves: Terrain = ({ between }, y) =>
  ground(
    y,
    repeat(9, () => {
      const [length, rise] = [between(10, 20), between(3, 6)];
      return `c${length / 2} 0 ${length / 2}-${rise} ${length}-${rise}c-4 2-2 ${rise} 3 ${rise}`;
    }),
  );

/** Hills with things standing on them. Each is drawn clockwise from its left foot, as the hills are. */
const planted =
  (count: number, shape: (random: Random) => string): Terrain =>
  (random, y) =>
    hills(random, y) +
    repeat(
      count,
      (i) => `M${Math.round((i * 100) / count) + random.between(-6, 4)} ${y + 5}${shape(random)}z`,
    );

const pines = planted(11, ({ between }) => {
  const tier = between(4, 9);
  return `${repeat(3, (i) => `l3-${tier}${i < 2 ? 'h-1.5' : ''}`)}${repeat(3, (i) => `l3 ${tier}${i < 2 ? 'h-1.5' : ''}`)}`;
});

const towers = planted(7, ({ between, pick }) => {
  const height = between(8, 24);
  const roof = pick(['h-1l4-10 4 10h-1', 'q0-4 3-5v-3h.4v3q3 1 3 5', 'h-1v-4h2v2h1v-2h2v2h1v-2h2v4h-1']);
  return `v-${height}${roof}v${height}`;
});

const thorns = planted(6, ({ between, pick }) => {
  const height = between(9, 20);
  return pick([
    `l2-${height}-6-5-1-5 2 4 5 3 1-8 2-4-1 5v8l5-3 2-4-1 5-6 5 2 ${height - 1}`,
    `q4-${height} ${between(-2, 8)}-${height + 9}q5 12 4 ${height + 9}`,
    'v-9a2 2 0 0 1 4 0v9',
  ]);
});

const monoliths = planted(5, ({ between }) => {
  const height = between(9, 28);
  return `l1-${height} 3-3 2 2 1 ${height + 1}`;
});

export const TERRAINS: Record<ManaType, Terrain[]> = {
  W: [towers, towers, hills],
  U: [waves],
  B: [thorns],
  R: [peaks],
  G: [pines],
  C: [monoliths],
};
