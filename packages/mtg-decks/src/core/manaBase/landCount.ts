import type { DeckCard } from '../analysis/deckCard';
import type { Card } from '../cards/card';
import { manaValueOf } from '../cards/cardFacts';
import { hasType, isPermanent, isPlayableAsLand, rulesOf, withoutReminders } from '../cards/cardRules';
import { countCards, onBoard } from '../decklist/decklist';
import { landsNeeded, PER_CHEAP_SPELL, type Method } from './karsten';
import { landSearchOf } from './landSearch';
import { isSteadySource } from './sources';

export interface LandCount {
  lands: number;
  /** Spells with a land on the back. Each counts as half a land. */
  spellLands: number;
  averageManaValue: number;
  /** Cheap spells that are known to draw or ramp. */
  cheapSpells: number;
  /** Cheap spells that may also do so, as their rules are not known. */
  unreadSpells: number;
  /** What the formula gives, with every unread spell counted and with none. */
  fewest: number;
  most: number;
  /** How many of the unread spells must draw or ramp for the lands to be enough. */
  spellsWanted: number;
  /** Unread spells may leave only `enough`, which is `right` or `many`, or `open`, which is anything. */
  verdict: 'few' | 'right' | 'many' | 'enough' | 'open';
}

const CHEAP = 2;
const SPELL_LAND = 0.5;
/** The formula is a line fitted to winning decks, which lie on both sides of it: 2 lands in 60, or 3 in 99. */
const LEEWAY_PER_CARD = 1 / 30;
const DRAWS = /\bdraw (a|two|three) cards?|\b(look at|reveal) the top .* into your hand/i;
const ON_ARRIVAL_OR_SACRIFICE = /^When [^,]*enters|^(\{[01T]\}, )*Sacrifice [^:]*:/;
const CHEAP_CYCLING = /cycling \{[1WUBRG]\}(?!\{)/i;

function drawsOrRamps(card: Card): boolean | undefined {
  const rules = withoutReminders(rulesOf(card) ?? '');
  if (CHEAP_CYCLING.test(rules)) return true;
  if (manaValueOf(card) > CHEAP) return false;
  if (isSteadySource(card) || (landSearchOf(card)?.cost ?? Infinity) <= CHEAP) return true;
  if (rulesOf(card) === undefined) return undefined;
  if (!isPermanent(card)) return DRAWS.test(rules) || /^Add \{/m.test(rules);
  return rules.split('\n').some((line) => ON_ARRIVAL_OR_SACRIFICE.test(line) && DRAWS.test(line));
}

/** The lands of a deck against Karsten's formula. */
export function judgeLandCount(cards: readonly DeckCard[], method: Method): LandCount {
  const library = onBoard(cards, 'main');
  const size = countCards(library);
  const isSpell = ({ card }: DeckCard): boolean => Boolean(card.typeLine) && !hasType(card, 'Land');
  const spells = onBoard(cards, 'commander', 'main').filter(isSpell);
  const manaValues = spells.reduce((total, { card, quantity }) => total + quantity * manaValueOf(card), 0);
  const countOf = (test: (card: Card) => boolean): number =>
    countCards(library.filter((one) => isSpell(one) && test(one.card)));

  const facts = {
    lands: countCards(library.filter(({ card }) => hasType(card, 'Land'))),
    spellLands: countOf(isPlayableAsLand),
    averageManaValue: manaValues / (countCards(spells) || 1),
    cheapSpells: countOf((card) => drawsOrRamps(card) === true),
    unreadSpells: countOf((card) => drawsOrRamps(card) === undefined),
  };
  const hasCompanion = cards.some(({ isCompanion }) => isCompanion);
  const most = landsNeeded(method, size, { ...facts, hasCompanion });
  const fewest = most - PER_CHEAP_SPELL * facts.unreadSpells;

  const [has, leeway] = [facts.lands + SPELL_LAND * facts.spellLands, size * LEEWAY_PER_CARD];
  const [atWorst, atBest] = [most, fewest].map((target) =>
    Math.abs(has - target) <= leeway ? 'right' : has < target ? 'few' : 'many',
  );
  const verdict = atWorst && atWorst === atBest ? atWorst : atWorst === 'few' ? 'open' : 'enough';
  const spellsWanted = Math.max(0, Math.ceil((most - leeway - has) / PER_CHEAP_SPELL));
  return { ...facts, fewest, most, spellsWanted, verdict };
}
