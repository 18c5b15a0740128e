import type { Random } from './random';
import { circle, repeat } from './shapes';

/** Shapes around (0, 0), which is the middle of the sun. Feet are at y = 44. */
export interface Subject {
  /** The right half of a silhouette, to be mirrored. */
  half?: string;
  /** What a figure holds. */
  held?: string;
  /** Whatever shines: eyes, a halo, a bolt. */
  light?: string;
  /** It rises from behind the hills. */
  isDistant?: boolean;
}

const ROBE = 'M0-12c3 1 5 4 5 7l-1 3c5 1 7 3 8 8l2 12-3 1c1 9 3 17 7 25H0z';
const ARMOUR = 'M0-11c3 0 4 2 4 5l-1 4 5 1 5 4-2 2 3 13-3 1-4-10-1 7 4 12H7l1 13 3 3H4L1 27H0z';
const FEATHERED_WING =
  'M5 3c7-6 11-22 34-30-1 6-4 10-8 13l6-1c-2 5-6 8-10 10h5c-3 4-7 6-11 7l3 1c-4 4-11 7-17 7z';
const LEATHER_WING = 'M5 5l15-27 2-5 1 6 20 14q-8 0-8 9-7-3-9 7-7-3-9 6-5-3-10 2z';
const STAFF = `M13-14h1.4v58H13z${circle(13.7, -17, 3)}${circle(13.7, -17, 1.6, 0)}`;
const SWORD = 'M12 22v-6H9v-1.5h3V-8l1.2-4 1.2 4v22.5h3V16h-3v6z';
const BANNER = 'M13-30h1v2q8-2 18 3l-7 3 6 5q-9-4-17-1v62h-1z';

/** The first that fits the type line is worn. */
const HEADGEAR: [RegExp, string][] = [
  [/Angel/, 'M0-18c9 0 9 5 0 5v-1c7 0 7-3 0-3z'],
  [/Goblin|Elf|Faerie/, 'M3-7l8-4-7 8z'],
  [/Demon|Devil|Tiefling|Minotaur|God|Berserker|Samurai/, 'M2-10q6-1 5-9 4 9-3 12z'],
  [/Shaman|Druid|Nymph/, 'M2-10l4-5-1-6 2 5 4-3-3 5 5 1-6 1-3 4z'],
  [/Wizard|Warlock/, 'M0-22l4 12 6 2-10 1z'],
  [/Cat|Dog|Fox|Rat/, 'M1-10l4-5v9z'],
  [/Noble|Giant|Planeswalker/, 'M0-17l2 5 3-4-1 7H0z'],
];

const PEOPLE =
  /Human|Elf|Goblin|Angel|Vampire|Zombie|Merfolk|Faerie|God|Wizard|Warrior|Knight|Soldier|Cleric|Shaman|Druid|Rogue|Noble|Warlock|Nymph|Planeswalker/;

function figure({ pick }: Random, type: string): Subject {
  const isFighter = /Warrior|Knight|Soldier|Rogue|Assassin|Berserker|Goblin|Pirate/.test(type);
  const wing = /Angel|Faerie|Bird/.test(type)
    ? FEATHERED_WING
    : /Demon|Vampire/.test(type)
      ? LEATHER_WING
      : '';
  return {
    half: (isFighter ? ARMOUR : ROBE) + wing + (HEADGEAR.find(([kind]) => kind.test(type))?.[1] ?? ''),
    held: pick(isFighter ? [SWORD, BANNER] : [STAFF, STAFF, SWORD, '']),
    light: circle(-1.7, -5.5, 0.6) + circle(1.7, -5.5, 0.6),
  };
}

function beast({ between, pick }: Random, type: string): Subject {
  const [brow, reach] = [between(8, 11), between(16, 28)];
  const horns = [
    `M4-9q${reach - 6} 0 ${reach - 10}-18q12 16-${reach - 14} 25z`,
    `M3-11l${reach - 12}-15-4 14 12-5-13 15z`,
    repeat(3, (i) => `M${i * 4} ${i * 3 - 11}l${i * 5}-${reach - 12} ${4 - i * 4} ${reach - 8}z`),
  ];
  const furry = /Cat|Wolf|Dog|Fox|Rat|Bat/.test(type)
    ? 'M3-11l10-9-2 17z'
    : /Bear|Frog|Ape/.test(type) && circle(brow - 1, -10, 4);
  const wing = /Dragon|Demon|Drake|Sphinx|Bird|Phoenix/.test(type)
    ? 'M12 20 30-16l3-9 1 10 24 18q-11 0-10 13-9-3-11 10z'
    : '';
  return {
    half: `M0-13q${brow} 0 ${brow + 1} 11l2 5-3 3c${reach - 6} 2 ${reach} 16 ${reach + 4} 50H0z${furry || pick(horns)}${wing}`,
    light: 'M2.5-.5l5-3q0 4-5 3M-2.5-.5q-5 1-5-3z',
    isDistant: true,
  };
}

/** A person in the foreground, or a beast that looms behind the hills. */
export function creatureOf(random: Random, type: string): Subject {
  return (PEOPLE.test(type) && !/Dragon/.test(type) ? figure : beast)(random, type);
}
