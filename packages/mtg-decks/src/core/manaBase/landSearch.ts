import type { Card } from '../cards/card';
import { manaValueOf } from '../cards/cardFacts';
import { BASIC_TYPES, hasType, rulesOf, withoutQuotations, withoutReminders } from '../cards/cardRules';
import { valueOfCost } from '../mana/manaCost';

export interface LandSearch {
  /** The mana that it takes, the card's own cost included. */
  cost: number;
  finds: (land: Card) => boolean;
}

const ANY_BASIC = 'basic land';
/** What the usual fetch lands find, for cards whose rules are not at hand. */
const FETCH_LANDS: Record<string, string> = {
  'Arid Mesa': 'Mountain Plains',
  'Bloodstained Mire': 'Swamp Mountain',
  'Flooded Strand': 'Plains Island',
  'Marsh Flats': 'Plains Swamp',
  'Misty Rainforest': 'Forest Island',
  'Polluted Delta': 'Island Swamp',
  'Scalding Tarn': 'Island Mountain',
  'Verdant Catacombs': 'Swamp Forest',
  'Windswept Heath': 'Forest Plains',
  'Wooded Foothills': 'Mountain Forest',
  'Bad River': 'Island Swamp',
  'Flood Plain': 'Plains Island',
  Grasslands: 'Forest Plains',
  'Mountain Valley': 'Mountain Forest',
  'Rocky Tar Pit': 'Swamp Mountain',
  'Brokers Hideout': 'basic Forest Plains Island',
  'Cabaretti Courtyard': 'basic Mountain Forest Plains',
  'Maestros Theater': 'basic Island Swamp Mountain',
  'Obscura Storefront': 'basic Plains Island Swamp',
  'Riveteers Overlook': 'basic Swamp Mountain Forest',
  'Ash Barrens': ANY_BASIC,
  'Escape Tunnel': ANY_BASIC,
  'Evolving Wilds': ANY_BASIC,
  'Fabled Passage': ANY_BASIC,
  'Prismatic Vista': ANY_BASIC,
  'Terramorphic Expanse': ANY_BASIC,
};

const SEARCH = /^(?:([^:\n]*):)?.*?search your library for ([^.]*?) cards?\b/im;
const LANDCYCLING = /\b(basic land|Plains|Island|Swamp|Mountain|Forest)cycling ((?:\{\w+\})+)/i;

/** From words such as "a basic Swamp or Forest". */
function searchFor(wanted: string, cost: number): LandSearch | undefined {
  const types = Object.values(BASIC_TYPES).filter((type) => new RegExp(type, 'i').test(wanted));
  if (types.length === 0 && !/\b(a|two|basic) land$/i.test(wanted)) return undefined;
  const finds = (land: Card): boolean =>
    hasType(land, 'Land') &&
    (!/basic/i.test(wanted) || hasType(land, 'Basic')) &&
    (types.length === 0 || types.some((type) => hasType(land, type)));
  return { cost, finds };
}

/** How a card finds a land in the library: as a fetch land, by landcycling or as a spell. */
export function landSearchOf(card: Card): LandSearch | undefined {
  const known = Object.hasOwn(FETCH_LANDS, card.name) && FETCH_LANDS[card.name];
  if (known) return searchFor(known, 0);

  const rules = withoutQuotations(withoutReminders(rulesOf(card) ?? ''));
  const [, type, cyclingCost = ''] = LANDCYCLING.exec(rules) ?? [];
  if (type) return searchFor(type, valueOfCost(cyclingCost));

  const [clause = '', activation = '', wanted] = SEARCH.exec(rules) ?? [];
  const isFetchLand = /sacrifice/i.test(clause);
  if (!wanted || (hasType(card, 'Land') && !isFetchLand)) return undefined;
  return searchFor(wanted, manaValueOf(card) + valueOfCost(activation));
}
