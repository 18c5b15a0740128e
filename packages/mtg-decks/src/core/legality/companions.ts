import type { DeckCard } from '../analysis/deckCard';
import type { Card } from '../cards/card';
import { costOf, manaValueOf, typesOf } from '../cards/cardFacts';
import { isNameOf } from '../cards/cardName';
import { coloursOfLandTypes, hasType, isPermanent, rulesOf, withoutQuotations } from '../cards/cardRules';
import { countCards, onBoard } from '../decklist/decklist';
import type { Format } from '../formats';
import { symbolsIn } from '../mana/manaCost';
import { broken, nameOf, namesOf, unchecked, type Answer, type Finding } from './finding';

interface Condition {
  /** Follows "needs". */
  wants: string;
  /** Given each known card of the starting deck, and then all of them. */
  allows: (deckCard: DeckCard, deck: DeckCard[]) => Answer;
}

const YORION = 'Yorion, Sky Nomad';
const YORION_EXTRA_CARDS = 20;
const LUTRI = 'Lutri, the Spellchaser';
const KAHEERA_TYPES = ['Cat', 'Elemental', 'Nightmare', 'Dinosaur', 'Beast'];
/** Keywords that are activated abilities, whose reminder text, and so whose colon, a card may omit. */
const ACTIVATED_KEYWORD =
  /(^|, )(equip|crew|saddle|station|fortify|reconfigure|[a-z ]*cycling|(commander )?ninjutsu|level up|outlast|unearth|embalm|eternalize|encore|scavenge|transmute|transfigure|reinforce|craft|aura swap)\b(?!\.| (abilit|cost))/im;
/** Any other keyword with a cost and no reminder text may be one too. */
const UNEXPLAINED_KEYWORD = /^(?!Ward|Kicker|Echo)[A-Z][a-z]+( [a-z]+)?( \{|—)[^(\n]*$/m;

const isLand = (card: Card): boolean => hasType(card, 'Land');

function suitsKaheera(card: Card): Answer {
  const rules = rulesOf(card);
  const isCreature = hasType(card, 'Creature') || /isn['’]t on the battlefield, it['’]s a/.test(rules ?? '');
  if (!isCreature || KAHEERA_TYPES.some((type) => hasType(card, type))) return true;
  if (rules !== undefined) return /^Changeling\b| is every creature type/m.test(rules);
  return hasType(card, 'Shapeshifter') ? undefined : false;
}

function hasActivatedAbility(card: Card): Answer {
  if (hasType(card, 'Planeswalker') || hasType(card, 'Basic') || coloursOfLandTypes(card).length > 0)
    return true;
  const rules = rulesOf(card);
  if (rules === undefined) return undefined;
  if (withoutQuotations(rules).includes(':') || ACTIVATED_KEYWORD.test(rules)) return true;
  return UNEXPLAINED_KEYWORD.test(rules) ? undefined : false;
}

/** The type that most of the spells have, so that the odd ones out are blamed. */
function commonestType(deck: DeckCard[]): string {
  const spells = deck.filter(({ card }) => !isLand(card));
  const countOf = (type: string): number => spells.filter(({ card }) => hasType(card, type)).length;
  const types = new Set(['Kindred', 'Tribal', ...spells.flatMap(({ card }) => typesOf(card))]);
  return [...types].sort((a, b) => countOf(b) - countOf(a))[0] ?? '';
}

const CONDITIONS: Record<string, Condition> = {
  'Gyruda, Doom of Depths': {
    wants: 'every mana value to be even',
    allows: ({ card }) => manaValueOf(card) % 2 === 0,
  },
  'Jegantha, the Wellspring': {
    wants: 'no cost to repeat a mana symbol',
    allows: ({ card }) => new Set(symbolsIn(costOf(card))).size === symbolsIn(costOf(card)).length,
  },
  'Kaheera, the Orphanguard': {
    wants: 'every creature to be a Cat, Elemental, Nightmare, Dinosaur or Beast',
    allows: ({ card }) => suitsKaheera(card),
  },
  'Keruga, the Macrosage': {
    wants: 'every spell to have mana value 3 or more',
    allows: ({ card }) => isLand(card) || manaValueOf(card) >= 3,
  },
  'Lurrus of the Dream-Den': {
    wants: 'every permanent to have mana value 2 or less',
    allows: ({ card }) => !isPermanent(card) || manaValueOf(card) <= 2,
  },
  [LUTRI]: {
    wants: 'no two spells to share a name',
    allows: ({ card }, deck) =>
      isLand(card) || countCards(deck.filter((other) => other.card.name === card.name)) === 1,
  },
  'Obosh, the Preypiercer': {
    wants: 'every spell to have an odd mana value',
    allows: ({ card }) => isLand(card) || manaValueOf(card) % 2 === 1,
  },
  'Umori, the Collector': {
    wants: 'all the spells to share a card type',
    allows: ({ card }, deck) => isLand(card) || hasType(card, commonestType(deck)),
  },
  'Zirda, the Dawnwaker': {
    wants: 'every permanent to have an activated ability',
    allows: ({ card }) => !isPermanent(card) || hasActivatedAbility(card),
  },
};

function* checkCondition(companion: DeckCard, deck: DeckCard[], condition: Condition): Generator<Finding> {
  const known = deck.filter(({ card }) => card.typeLine);
  const answers = deck.map((one) => (one.card.typeLine ? condition.allows(one, known) : undefined));
  const [failing, unsure] = [false, undefined].map((answer) =>
    deck.filter((_, at) => answers[at] === answer),
  );
  const name = nameOf(companion);
  if (failing?.length) {
    yield broken(companion, `${name} needs ${condition.wants}, but the deck plays ${namesOf(failing)}.`);
  } else if (unsure?.length) yield unchecked(`The condition of ${name}, for ${namesOf(unsure)}.`);
}

/** Whether the card that the list marks as its companion is one, and the starting deck meets its condition. */
export function* checkCompanion(cards: readonly DeckCard[], format: Format): Generator<Finding> {
  const [companion, second] = cards.filter(({ isCompanion }) => isCompanion);
  if (!companion) return;
  if (second)
    yield broken(second, `A deck has one companion at most, so not ${namesOf([companion, second])}.`);

  const deck = onBoard(cards, 'commander', 'main');
  const { card } = companion;
  // People often write only "Lurrus".
  const is = (name: string): boolean => isNameOf(card.name, { name }) || name.split(/,? /)[0] === card.name;
  const [, condition] = Object.entries(CONDITIONS).find(([name]) => is(name)) ?? [];
  const rules = rulesOf(card);

  // Scryfall has no way to say so, and calls it legal.
  if (is(LUTRI) && format.legality === 'commander')
    yield broken(companion, `${LUTRI} is banned as a companion in Commander.`);
  else if (condition) yield* checkCondition(companion, deck, condition);
  else if (is(YORION)) {
    const [wanted, count] = [(format.size?.cards ?? 0) + YORION_EXTRA_CARDS, countCards(deck)];
    if (count < wanted)
      yield broken(companion, `${YORION} needs a deck of at least ${wanted} cards, but this has ${count}.`);
  } else if (rules !== undefined && !/^Companion\b/m.test(rules))
    yield broken(companion, `${card.name} is marked as the companion, but has no such ability.`);
  else yield unchecked(`Whether ${card.name} can be this deck's companion.`);
}
