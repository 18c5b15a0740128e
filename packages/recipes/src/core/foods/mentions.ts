import type { Span } from '../richText';
import { PORTION, UNIT } from '../amounts/units';
import { DESCRIPTIONS, FORMS, MAKES_ANOTHER, namesFor, PARTS, RIVALS, SPECIFIES } from './foodNames';
import { foodWord, foodWords } from './foodWords';

/** An ingredient, as a step might name it. */
export interface Named {
  line: string;
  name: string;
  heading?: string;
}

/** A place in a step that names an ingredient, with the words that describe it: "chopped red onion". */
export interface Mention extends Span {
  /** The ingredients that fit it equally well. */
  candidates: number[];
  /** The name, less its describing words. */
  noun: string;
}

interface Word extends Span {
  word: string;
  /** No punctuation stands between it and the word before. */
  isJoined: boolean;
}

const LONGEST_NAME = 6;
/** These end a noun phrase, even though they are found in ingredient lines too. */
const GRAMMAR =
  /^(?:an?|the|and|or|of|in|into|with|to|for|on|at|as|plus|more|extra|half|some|any|all|little|other|your|each|remaining|cut|heat|cup|top|serve|garnish|taste|roast|fry|\p{N}.*)$/u;

const IS_MEASURE = new RegExp(`^(?:${UNIT}|${PORTION})$`);

/** Beside salt, pepper is the spice. */
const SEASONING = /\b(?:salt|season\w*)\b[^.]{0,30}$/i;
const SPICE =
  /\b(?:black|white|ground|cracked) pepper|^(?!.*\b(?:red|green|yellow|bell|sweet|hot)\b)\D*pepper\b|(?:tsp|teaspoons?|pinch)\.? (?:of )?pepper/i;

function toWords(step: string): Word[] {
  return [...step.matchAll(/[\p{L}\p{N}]+(?:['’]s\b)?/gu)].map(({ 0: word, index }) => ({
    word: foodWord(word.replace(/['’]s$/, '')),
    start: index,
    end: index + word.length,
    isJoined: /[\p{L}\p{N}][ -]$/u.test(step.slice(Math.max(0, index - 2), index)),
  }));
}

/** Such a word is a verb, whatever else it could be: "Cream butter", "Brown onions". */
const opensSentence = (step: string, { start }: Word): boolean =>
  /(?:^|[.!•] )$/.test(step.slice(Math.max(0, start - 3), start));

/** Makes a function that finds where a step names the given ingredients. The longest name wins. */
export function createMentionFinder(ingredients: Named[]): (step: string) => Mention[] {
  const foods = ingredients.map(({ line, name, heading = '' }) => ({
    names: namesFor(name),
    isSpice: SPICE.test(line),
    own: new Set([...foodWords(name), ...foodWords(line).filter((word) => PARTS.has(word))]),
    words: new Set(
      foodWords(`${line} ${heading}`).filter((word) => !GRAMMAR.test(word) && !IS_MEASURE.test(word)),
    ),
  }));
  const isKnown = (word: string): boolean => foods.some(({ words }) => words.has(word));

  function fitting(phrase: Word[]): number[] {
    if (phrase.slice(1).some(({ isJoined }) => !isJoined)) return [];
    const name = phrase.map(({ word }) => word).join('');
    const fits = foods.map(({ names }) => names.get(name) ?? 0);
    const best = Math.max(1, ...fits);
    return fits.flatMap((fit, index) => (fit === best ? index : []));
  }

  /** Keeps the candidates that the describing words allow, and of those the ones that have most of them. */
  function narrow(candidates: number[], described: string[]): number[] {
    const scores = candidates.map((index) => {
      const food = foods[index];
      if (!food) return -1;
      const { own, words } = food;
      const clashes = described.some(
        (word) =>
          !words.has(word) &&
          (SPECIFIES.has(word) ||
            RIVALS.some((set) => set.has(word) && [...own].some((other) => set.has(other)))),
      );
      return clashes ? -1 : described.filter((word) => words.has(word)).length;
    });
    const best = Math.max(0, ...scores);
    return candidates.filter((_, at) => scores[at] === best);
  }

  /** The longest name that starts at a word. */
  function nameAt(words: Word[], from: number): Word[] {
    const phrase = words.slice(from, from + LONGEST_NAME);
    while (phrase.length > 0 && fitting(phrase).length === 0) phrase.pop();
    return phrase;
  }

  function describes(step: string, candidate: Word | undefined): boolean {
    if (!candidate || GRAMMAR.test(candidate.word) || opensSentence(step, candidate)) return false;
    const { word } = candidate;
    return DESCRIPTIONS.has(word) || SPECIFIES.has(word) || /[^e]ed$|ly$/.test(word) || isKnown(word);
  }

  /** The red peppers, in "red and yellow peppers". `lead` is the two words before "yellow". */
  function sharingNoun([adjective, and]: Word[], phrase: Word[]): number[] {
    const isShared =
      adjective && and?.word === 'and' && phrase.length > 1 && DESCRIPTIONS.has(adjective.word);
    return isShared ? fitting([adjective, ...phrase.slice(1)]) : [];
  }

  return (step) => {
    const words = toWords(step);
    const mentions: Mention[] = [];
    /** The first word that no mention has taken. */
    let free = 0;
    words.forEach((_, from) => {
      const phrase = from < free ? [] : nameAt(words, from);
      const [opener, last] = [phrase[0], phrase.at(-1)];
      if (!opener || !last) return;
      const before = step.slice(Math.max(0, opener.start - 60), opener.start);
      const isSeasoning = /^pepper$/i.test(step.slice(opener.start, last.end)) && SEASONING.test(before);
      const candidates = fitting(phrase).filter((index) => !isSeasoning || foods[index]?.isSpice);
      const following = words[from + phrase.length];
      const next = following?.isJoined ? following.word : '';
      if (
        !candidates.some((index) => foods[index]?.own.has(next)) &&
        (MAKES_ANOTHER.has(next) || step[last.end] === '-')
      ) {
        // "The tofu oil" is the oil under the heading Tofu, but "the paprika oil" is neither paprika nor oil.
        if (
          !foods.some(({ names, words: own }) => names.has(next) && own.has(last.word)) &&
          !opensSentence(step, opener)
        )
          free = from + phrase.length + 1;
        return;
      }

      let first = from;
      while (first > free && words[first]?.isJoined && describes(step, words[first - 1])) first--;
      if (words[first - 1]?.word === 'extra' && /^(?:virgin|firm|large)$/.test(words[first]?.word ?? ''))
        first--;
      const lead = first - 2 < free ? [] : words.slice(first - 2, first);
      const sibling = sharingNoun(lead, phrase);
      free = from + phrase.length + Number(FORMS.has(next) || PARTS.has(next));
      const whole = words.slice(first, free);
      const start = (sibling.length > 0 ? lead : whole)[0]?.start ?? 0;
      const place = { start, end: whole.at(-1)?.end ?? 0, noun: step.slice(opener.start, last.end) };
      for (const found of [
        sibling,
        narrow(
          candidates,
          whole.map(({ word }) => word),
        ),
      ])
        if (found.length > 0) mentions.push({ ...place, candidates: found });
    });
    return mentions;
  };
}
