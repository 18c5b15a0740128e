import type { Span } from '../richText';
import { foodWord, foodWords } from './foodWords';

/** A place in a step that names an ingredient, or several equally well. */
export interface Mention extends Span {
  /** Indexes into the foods. */
  candidates: number[];
}

const wordSet = (words: string): Set<string> => new Set(words.split(' '));

/** They describe a food, and never name one alone. */
const DESCRIPTIONS = wordSet(
  'a the and or of in with other plus large medium small big fresh dried ground whole hot cold warm boiling frozen raw cooked ripe firm soft hard thick thin fine finely light dark red green yellow white black brown golden sweet plain extra virgin baby chopped sliced diced grated crushed minced roasted toasted smoked flaked pitted shelled podded blanched pickled rolled ready unsalted salted unsweetened vegan vegetarian vegetable style italian long flat dry mature double single little spring baking cooking eating floury waxy crusty curly good quality all purpose free',
);
/** In "stir the sauce" and "to a smooth paste", these name what is being made. */
const FORMS = wordSet(
  'sauce paste powder seed leaf flake juice zest extract sprig stick pod clove piece slice mix grain curry',
);

const KINDS = Object.entries({
  pasta: /\b(?:spaghetti|linguine|tagliatelle|penne|rigatoni|fusilli|macaroni|orzo|ditalini)\b/,
  cheese: /\b(?:cheddar|parmesan|pecorino|gruyere|mozzarella|feta)\b/,
  bread: /\b(?:ciabatta|baguette|sourdough)\b/,
  nut: /\b(?:almond|cashew|walnut|hazelnut|pecan|pistachio|peanut)\b/,
  season: /^(?:sea )?salt|^black pepper$/,
});

/** Each way in which a step might name an ingredient, and how sure that would be. */
function namesFor(name: string): Map<string, number> {
  const words = foodWords(name).slice(0, 12);
  const names = new Map<string, number>();
  for (const [kind, members] of KINDS) if (members.test(words.join(' '))) names.set(kind, 0);
  const head = words.findLastIndex((word) => !FORMS.has(word));

  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1; to <= words.length; to++) {
      const phrase = words.slice(from, to);
      const isWhole = phrase.length === words.length;
      const isVague = phrase.every((word) => DESCRIPTIONS.has(word) || FORMS.has(word));
      const isKnownPair = phrase.length > 1 && to === words.length;
      if (isVague && !isWhole && !isKnownPair) continue;
      const hasHead = (from <= head && head < to) || words[to] === 'and' || words[to] === 'or';
      names.set(phrase.join(' '), hasHead ? 2 + Number(to === words.length) : 1);
    }
  }
  return names;
}

/** Makes a function that finds where a step names the given foods. The longest name wins. */
export function createMentionFinder(foods: string[]): (step: string) => Mention[] {
  const names = foods.map(namesFor);
  const best = (phrase: string): number[] => {
    const scores = names.map((known) => known.get(phrase) ?? -1);
    const highest = Math.max(0, ...scores);
    return scores.flatMap((score, index) => (score === highest ? [index] : []));
  };

  return (step) => {
    const words = [...step.matchAll(/[\p{L}\p{N}]+/gu)].map(({ 0: word, index }) => ({
      word: foodWord(word),
      start: index,
      end: index + word.length,
    }));
    const mentions: Mention[] = [];
    words.forEach(({ start }, from) => {
      if (start < (mentions.at(-1)?.end ?? 0)) return;
      for (let length = 5; length > 0; length--) {
        const phrase = words.slice(from, from + length);
        const end = phrase.at(-1)?.end ?? start;
        const candidates = /[,.;]/.test(step.slice(start, end))
          ? []
          : best(phrase.map(({ word }) => word).join(' '));
        if (candidates.length > 0) return void mentions.push({ start, end, candidates });
      }
    });
    return mentions;
  };
}
