import { foldText } from '@site/primitives/core';
import { singular } from '../amounts/inflect';

const SAME_FOOD = new Map(
  Object.entries({
    eggplant: 'aubergine',
    zucchini: 'courgette',
    cilantro: 'coriander',
    garbanzo: 'chickpea',
    yogurt: 'yoghurt',
    chili: 'chilli',
    chile: 'chilli',
    arugula: 'rocket',
    pita: 'pitta',
  }),
);

/** A word in the form in which foods are compared: folded, singular and British. */
export function foodWord(word: string): string {
  const one = singular(foldText(word));
  return SAME_FOOD.get(one) ?? one;
}

export function foodWords(text: string): string[] {
  return (text.match(/[\p{L}\p{N}]+/gu) ?? []).map(foodWord);
}
