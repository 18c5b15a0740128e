import { creatureOf, type Subject } from './creatures';
import type { Random } from './random';
import { circle, repeat, ring, star } from './shapes';

const PLINTH = 'M0 27h9v3H5v8l7 6H0z';
const CHALICE = 'M0-14h14q0 17-12 20v14l7 4v3H0z';
const HOURGLASS = 'M0-18h13v3h-2q0 11-9 15 9 4 9 15h2v3H0z';
const BLADE = 'M0-28l3 6v33h8v3H2v9l1 4H0z';
const EYE = `M-21 0q21-22 42 0-21 22-42 0z${circle(0, 0, 8, 0)}${circle(0, 0, 4)}`;
const COMET = 'M26-28 9 9a10 10 0 1 1-15-13l17-17-6 11z';
const CRESCENT = 'M4-17a17 17 0 1 1-20 24A14 14 0 0 0 4-17z';

const sparkle = (radius: number): string => star(8, (index) => (index % 2 ? radius / 4 : radius));

function relic({ between, pick }: Random, type: string): Subject {
  const cog = star(between(7, 12) * 4, (index) => (index % 4 < 2 ? 17 : 13.5)) + circle(0, 0, 9, 0);
  if (/Equipment/.test(type)) return { half: PLINTH + BLADE };
  return pick<Subject>([
    { half: PLINTH, held: cog + sparkle(6) },
    { half: PLINTH, held: ring(0, 16, 3) + sparkle(8) },
    { half: PLINTH, held: 'M0-22 13 0 0 22-13 0zM0-13-8 0 0 13 8 0z' },
    { half: PLINTH + pick([CHALICE, HOURGLASS]) },
  ]);
}

/** What stands before the sun, by the card's type. A land has only its landscape. */
export function subjectOf(random: Random, type: string): Subject {
  const { between, pick } = random;
  if (/Creature|Planeswalker/.test(type)) return creatureOf(random, type);
  if (/Land/.test(type) || !type) return {};
  if (/Artifact/.test(type)) return relic(random, type);

  const [points, lean] = [between(5, 9), between(2, 8)];
  const seal = ring(0, 19, 0.8) + star(points * 2, (index) => (index % 2 ? 7 : 17)) + circle(0, 0, 5, 0);
  if (/Enchantment/.test(type)) return { held: pick([seal, seal, CRESCENT]) };

  const bolt = `M${lean}-30h7L3-5h9L-${lean + 4} 32-2 3h-9z`;
  const ripples = repeat(3, (index) => ring(index * 3, 19 - index * 6, 1.5 + index));
  const flare = star(points * 4, (index) => (index % 2 ? 9 : index % 4 ? 15 : 26)) + circle(0, 0, 6, 0);
  return { held: pick(/Instant/.test(type) ? [bolt, EYE, ripples, sparkle(28)] : [flare, COMET]) };
}
