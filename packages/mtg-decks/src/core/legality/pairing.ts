import type { Card } from '../cards/card';
import { isNameOf, nameKey } from '../cards/cardName';
import { hasType, rulesOf, subtypesOf, withoutReminders } from '../cards/cardRules';
import type { Answer } from './finding';

const PAIRING_ABILITY =
  /(?<=^|, )(partner with .+|partner ?[—–-].+|partner|friends forever|choose a background|doctor['’]s companion)(?=$|, )/gim;

/** A card's abilities for having two commanders, as written. */
function abilitiesOf(card: Card): string[] | undefined {
  const rules = rulesOf(card);
  return rules === undefined ? undefined : (withoutReminders(rules).match(PAIRING_ABILITY) ?? []);
}

/** Friends forever is now worded as a variant of partner, and stored cards may have either wording. */
const variantOf = (ability: string): string => nameKey(ability.replace(/^partner ?[—–-]/i, ''));

export const isBackground = (card: Card): boolean =>
  hasType(card, 'Legendary') && hasType(card, 'Background');

const isDoctor = (card: Card): boolean =>
  hasType(card, 'Legendary') && subtypesOf(card) === 'Time Lord Doctor';

function namesPartner(ability: string, other: Card): boolean {
  return /^partner with /i.test(ability) && isNameOf(ability.slice('partner with '.length), other);
}

/** Whether this ability of `card` lets `other` be the second commander. */
function admits(ability: string, card: Card, other: Card): Answer {
  const variant = variantOf(ability);
  if (variant === 'chooseabackground') return isBackground(other);
  if (variant === 'doctorscompanion') return isDoctor(other);
  if (/^partner with /i.test(ability)) {
    return namesPartner(ability, other) && abilitiesOf(other)?.some((theirs) => namesPartner(theirs, card));
  }
  return abilitiesOf(other)?.some((theirs) => variantOf(theirs) === variant);
}

function invites(card: Card, other: Card): Answer[] {
  if (isBackground(card) && !hasType(card, 'Creature')) return [];
  const abilities = abilitiesOf(card);
  if (abilities) return abilities.map((ability) => admits(ability, card, other));
  // These two need no ability of their own, so only this card's rules could say.
  const needsNoAbility = !other.typeLine || isBackground(other) || isDoctor(other);
  return needsNoAbility || !abilitiesOf(other) ? [undefined] : [];
}

/** Whether two cards may be commanders together. Different kinds of partner do not mix. */
export function canPair(first: Card, second: Card): Answer {
  if (!first.typeLine || !second.typeLine) return undefined;
  const answers = [...invites(first, second), ...invites(second, first)];
  return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
}

/** Why a pair is refused, as far as each card's rules are known. */
export function describePairing(card: Card, name: string): string[] {
  if (isBackground(card) && !hasType(card, 'Creature')) return [`${name} is a Background`];
  const abilities = abilitiesOf(card);
  if (!abilities) return [];
  const quoted = abilities.map((ability) => `"${ability}"`).join(' and ');
  return [`${name} has ${quoted || 'no partner ability'}`];
}
