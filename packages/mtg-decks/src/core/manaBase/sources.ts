import type { DeckCard } from '../analysis/deckCard';
import type { Card } from '../cards/card';
import { facesOf, manaValueOf } from '../cards/cardFacts';
import {
  coloursOfLandTypes,
  hasType,
  isPermanent,
  isPlayableAsLand,
  rulesOf,
  withoutQuotations,
  withoutReminders,
} from '../cards/cardRules';
import { landSearchOf } from './landSearch';

/** All the copies of a card that gives mana. */
export interface Source {
  deckCard: DeckCard;
  /** As letters: what it makes itself, and what the lands make that it can find in this deck. */
  makes: string[];
  finds: string[];
  /** How many sources the copies count as. */
  worth: number;
  /** What it costs, if it is a spell. It helps to cast only dearer ones. */
  cost?: number;
}

export interface SourceCount {
  total: number;
  /** Cards that make the mana and can be played as lands. */
  lands: number;
  fetchLands: number;
  /** The worth of rocks, mana creatures and spells that find lands. */
  spells: number;
}

const ROCK = 0.75;
/** Creatures die, and a spell that finds a land takes a turn's mana. */
const CREATURE_OR_SEARCH = 0.5;
const DEAREST_SPELL = 3;
const DEAREST_FETCH = 1;
const MAKES_MANA = /:.*\badd\b|\badds\b/i;

const manaOf = (card: Card): string[] => [...(card.producedMana ?? []), ...coloursOfLandTypes(card)];

/** Scryfall's `producedMana` also covers Treasures, rituals and the back of a card that must first transform. */
export function isSteadySource(card: Card): boolean {
  if (!card.producedMana?.length || !isPermanent(card)) return false;
  const rules = rulesOf(card);
  if (rules) return MAKES_MANA.test(withoutQuotations(withoutReminders(rules)));
  const hasLandBehind = facesOf(card).some(({ typeLine }) => /\bLand\b/.test(typeLine));
  return !hasLandBehind && ['Artifact', 'Creature', 'Aura'].some((type) => hasType(card, type));
}

export function sourcesIn(library: readonly DeckCard[]): Source[] {
  return library.flatMap((deckCard): Source | [] => {
    const { card, quantity } = deckCard;
    const search = landSearchOf(card);
    const finds = search
      ? library.flatMap((other) => (search.finds(other.card) ? manaOf(other.card) : []))
      : [];
    if (isPlayableAsLand(card)) {
      const isFetchLand = search && search.cost <= DEAREST_FETCH;
      return { deckCard, makes: manaOf(card), finds: isFetchLand ? finds : [], worth: quantity };
    }
    const cost = manaValueOf(card);
    if (cost <= DEAREST_SPELL && isSteadySource(card)) {
      const each = hasType(card, 'Creature') ? CREATURE_OR_SEARCH : ROCK;
      return { deckCard, makes: manaOf(card), finds: [], worth: quantity * each, cost };
    }
    return search && search.cost <= DEAREST_SPELL
      ? { deckCard, makes: [], finds, worth: quantity * CREATURE_OR_SEARCH, cost: search.cost }
      : [];
  });
}

/** The sources of any of these kinds of mana that are in time for a spell of this mana value. */
export function countSources(sources: Source[], mana: string[], manaValue = Infinity): SourceCount {
  const count = { total: 0, lands: 0, fetchLands: 0, spells: 0 };
  for (const { makes, finds, worth, cost } of sources) {
    const [isMade, isFound] = [makes, finds].map((letters) => mana.some((one) => letters.includes(one)));
    if (!(isMade || isFound) || (cost ?? 0) >= manaValue) continue;
    count[cost !== undefined ? 'spells' : isMade ? 'lands' : 'fetchLands'] += worth;
    count.total += worth;
  }
  return count;
}
