import type { Die } from '../core/dice/fairDie';
import type { DiceRules, OwnRoll } from '../core/dice/types';

/** A die that shows these faces in turn. */
export function loadedDie(...faces: number[]): Die {
  return (sides) => {
    const face = faces.shift();
    if (!face || face > sides) throw new Error(`A d${sides} was not expected.`);
    return face;
  };
}

export const POLING: OwnRoll = {
  name: 'Poling',
  score: 'hits',
  most: 5,
  dice: [
    { name: 'dry', sides: 6, count: 2, hits: 5, colour: '#9a4312' },
    { name: 'wet', sides: 6, count: 1, hits: 4, colour: '#25598a', faces: { 1: 'The eels stir.' } },
  ],
  needs: { calm: 1, choppy: 2 },
  outcomes: { 1: 'You glide.', 0: 'You cross.', '-1': 'You drift.' },
  reroll: { name: 'Wade', as: 'wet', note: 'You are soaked.' },
};

export const FEN_DICE: DiceRules = { rolls: [{ ...POLING, phrases: ['poling roll'] }] };
