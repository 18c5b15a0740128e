import type { DeckCard } from '../analysis/deckCard';
import type { Card } from '../cards/card';
import { identityOf } from '../cards/cardFacts';
import { coloursOfLandTypes, hasType, rulesOf } from '../cards/cardRules';
import { countCards, onBoard } from '../decklist/decklist';
import type { Format } from '../formats';
import { coloursIn, describeColours, type Colour } from '../mana/colours';
import { broken, nameOf, namesOf, orPassed, passed, unchecked, type Answer, type Finding } from './finding';
import { canPair, describePairing, isBackground } from './pairing';

const SAYS_IT_MAY_LEAD = /can be your commander|isn['’]t on the battlefield, it['’]s a .*creature/;
const CHOOSES_A_COLOUR = /choose a color before the game/;
/** Such a commander changes the deck's size or colours in words of its own. */
const OWN_DECK_RULES = /^Rulebreaker|deck with this commander/m;

export const setsOwnRules = ({ card }: DeckCard): boolean => OWN_DECK_RULES.test(card.oracleText ?? '');

const isSpell = ({ card }: DeckCard): boolean => hasType(card, 'Instant') || hasType(card, 'Sorcery');

function canLead(card: Card, { leader }: Format): Answer {
  if (!card.typeLine) return undefined;
  if (leader === 'planeswalker') return hasType(card, 'Planeswalker');
  // Its rarity is not known here.
  if (leader === 'uncommon creature') return hasType(card, 'Creature') && undefined;
  const rules = rulesOf(card);
  if (rules && SAYS_IT_MAY_LEAD.test(rules)) return true;
  if (!hasType(card, 'Legendary')) return false;
  if (hasType(card, 'Creature') || hasType(card, 'Vehicle')) return true;
  // It needs a power and toughness, whose absence only Scryfall's own data proves.
  if (hasType(card, 'Spacecraft')) return Boolean(card.stats) || (card.url ? false : undefined);
  if (leader === 'legendary creature or planeswalker' && hasType(card, 'Planeswalker')) return true;
  return rules === undefined ? undefined : false;
}

function* checkLeaders(leaders: DeckCard[], format: Format): Generator<Finding> {
  const [first, second] = leaders;
  const count = countCards(leaders);
  if (count > 2) yield broken(first, `A deck has one commander or two, but this has ${count}.`);

  for (const leader of leaders) {
    const { card } = leader;
    if (isBackground(card) && !hasType(card, 'Creature')) {
      const message = `${card.name} is a Background, so it needs a commander that has "Choose a Background".`;
      if (!second) yield broken(leader, message);
      continue;
    }
    const answer = canLead(card, format);
    const wanted = format.leader ?? 'legendary creature';
    if (answer === false)
      yield broken(leader, `${nameOf(leader)} cannot be a commander, as it is no ${wanted}.`);
    if (answer === undefined) yield unchecked(`Whether ${nameOf(leader)} can be a commander.`);
  }

  if (!first || !second || count > 2) return;
  const answer = canPair(first.card, second.card);
  const pair = `${nameOf(first)} and ${nameOf(second)}`;
  const reasons = leaders.flatMap((leader) => describePairing(leader.card, nameOf(leader))).join('; ');
  if (answer === false) yield broken(second, `${pair} cannot be commanders together: ${reasons}.`);
  if (answer === undefined) yield unchecked(`Whether ${pair} can be commanders together.`);
}

/** A cost gives only the least that an identity can be: rules, and the dot beside a type, may add to it. */
function isIdentityKnown({ card }: DeckCard): boolean {
  return Boolean(card.colourIdentity) || hasType(card, 'Basic') || rulesOf(card) !== undefined;
}

function* checkIdentity(leaders: DeckCard[], played: DeckCard[], format: Format): Generator<Finding> {
  if (leaders.some(setsOwnRules)) {
    yield unchecked(`The deck's size and colours, for which ${namesOf(leaders)} has rules of its own.`);
    return;
  }

  const allowed = leaders.flatMap(({ card }) => identityOf(card));
  const outsideOf = ({ card }: DeckCard): Colour[] =>
    coloursIn([...identityOf(card), ...coloursOfLandTypes(card)]).filter((one) => !allowed.includes(one));
  const choices = leaders.filter(({ card }) => CHOOSES_A_COLOUR.test(card.oracleText ?? '')).length;
  // Brawl lets a colourless commander have the basic lands of one type.
  const borrowsBasics = allowed.length === 0 && /brawl/.test(format.legality ?? '');
  const borrowed = played.find((one) => borrowsBasics && hasType(one.card, 'Basic') && outsideOf(one)[0]);
  const isBorrowed = (one: DeckCard): boolean =>
    Boolean(borrowed && hasType(one.card, 'Basic') && outsideOf(one)[0] === outsideOf(borrowed)[0]);

  const needed = played.flatMap(outsideOf);
  const demandFor = (colour: Colour): number => needed.filter((one) => one === colour).length;
  const commonest = coloursIn(needed).sort((a, b) => demandFor(b) - demandFor(a));
  allowed.push(...commonest.slice(0, choices));

  const strays = played.filter((one) => outsideOf(one).length > 0 && !isBorrowed(one));
  if (strays.length > 0 && !leaders.every(isIdentityKnown)) {
    const gap = `Colour identity, as that of ${namesOf(leaders)} is not known.`;
    const hasCosts = leaders.every(({ card }) => card.typeLine);
    yield unchecked(hasCosts ? `${gap} Its cost alone does not allow ${namesOf(strays)}.` : gap);
    return;
  }
  for (const deckCard of strays) {
    const colours = describeColours(outsideOf(deckCard)).toLowerCase();
    const message = `${deckCard.card.name} needs ${colours}, which is outside the colours of ${namesOf(leaders)}.`;
    yield broken(deckCard, message);
  }
  const unsure = played.filter((one) => !leaders.includes(one) && !isIdentityKnown(one));
  if (unsure.length > 0) yield unchecked(`The colour identity of ${namesOf(unsure)}.`);
  if (strays.length === 0 && played.every(({ card }) => card.typeLine))
    yield passed(unsure.length > 0 ? 'Colours of the costs' : 'Colour identity');
}

/** Who may lead the deck, alone or in a pair, and whether it keeps to their colours. */
export function* checkCommandZone(played: DeckCard[], format: Format): Generator<Finding> {
  const zone = onBoard(played, 'commander');
  if (zone.length === 0) {
    const message = 'No commander is marked. Put it under a line that says "Commander".';
    yield { kind: 'unmarked', line: 1, message };
    return;
  }

  const hasSignatures = format.leader === 'planeswalker';
  if (hasSignatures && zone.some(({ card }) => !card.typeLine)) {
    yield unchecked('The oathbreaker, its signature spell and their colours.');
    return;
  }
  const leaders = zone.filter((deckCard) => !(hasSignatures && isSpell(deckCard)));
  if (hasSignatures && zone.length !== 2 * leaders.length)
    yield broken(zone[0], 'Each oathbreaker has one signature spell, which is an instant or a sorcery.');
  if (leaders.length === 0) return;
  yield* orPassed('Commander', checkLeaders(leaders, format));
  yield* checkIdentity(leaders, played, format);
}
