import { expect, test } from 'vitest';
import { parseDecklist } from '../decklist/parseDecklist';
import { judgeDeck } from './checkDeck';

const legend = (name, oracleText, typeLine = 'Creature — Human') => ({
  name,
  manaCost: '{1}',
  typeLine: `Legendary ${typeLine}`,
  oracleText,
  colourIdentity: [],
  legalities: { commander: 'legal' },
});

const cards = [
  { ...legend('Wastes', ''), typeLine: 'Basic Land' },
  legend('Ann', 'Flying\nPartner (You can have two commanders.)'),
  legend('Bob', 'Vigilance, partner'),
  legend('Loner', 'Other creatures with partner get +1/+1.'),
  legend('Hermit', ''),
  { ...legend('Stored Hermit', undefined), url: 'https://scryfall.com/card/1' },
  legend('Pip, the Elder', 'Partner with Pop, the Younger (When this enters, find it.)'),
  legend('Pop, the Younger', 'Partner with Pip, the Elder'),
  legend('Suitor', 'Partner with Pip, the Elder'),
  legend('Old Friend', 'Friends forever (You can have two.)'),
  legend('New Friend', 'Partner—Friends forever (You can have two.)'),
  legend('Scout', 'Partner—Survivors'),
  legend('Guide', 'Partner—Survivors'),
  legend('Hero', 'Choose a Background (You can have one.)'),
  legend('Farmhand', 'Commander creatures you own have reach.', 'Enchantment — Background'),
  legend('Sailor', undefined, 'Enchantment — Background'),
  legend('Faceless', 'Choose a Background', 'Enchantment Creature — Background'),
  legend('Nurse', "Partner with Medic\nDoctor's companion (You can have two.)"),
  legend('Medic', 'Partner with Nurse'),
  legend('Doc', '', 'Creature — Time Lord Doctor'),
  legend('Half Doc', '', 'Creature — Human Time Lord Doctor'),
  legend('Bare', undefined),
  legend('Barer', undefined),
];

function judge(names) {
  const leaders = names.split(' + ');
  const list = `Commander\n1 ${leaders.join('\n1 ')}\nDeck\n${100 - leaders.length} Wastes`;
  return judgeDeck(parseDecklist(list), { format: 'commander', cards });
}

test.each([
  ['Ann + Bob', 'legal'],
  ['Pip, the Elder + Pop, the Younger', 'legal'],
  ['Old Friend + New Friend', 'legal'],
  ['Scout + Guide', 'legal'],
  ['Hero + Farmhand', 'legal'],
  ['Hero + Sailor', 'legal'],
  ['Hero + Faceless', 'legal'],
  ['Faceless', 'legal'],
  ['Nurse + Doc', 'legal'],
  ['Nurse + Medic', 'legal'],
  ['Loner + Hermit', 'illegal'],
  ['Ann + Loner', 'illegal'],
  ['Ann + Stored Hermit', 'illegal'],
  ['Ann + Pip, the Elder', 'illegal'],
  ['Suitor + Pip, the Elder', 'illegal'],
  ['Ann + Scout', 'illegal'],
  ['Scout + New Friend', 'illegal'],
  ['Farmhand', 'illegal'],
  ['Ann + Farmhand', 'illegal'],
  ['Farmhand + Sailor', 'illegal'],
  ['Nurse + Half Doc', 'illegal'],
  ['Ann + Doc', 'illegal'],
  ['Ann + Bob + Hermit', 'illegal'],
  ['Hermit + Bare', 'illegal'],
  ['Ann + Bare', 'unchecked'],
  ['Bare + Barer', 'unchecked'],
  ['Bare + Farmhand', 'unchecked'],
  ['Bare + Doc', 'unchecked'],
  ['Hero + Misspelt', 'unchecked'],
])('%s is %s, in either order', (names, status) => {
  expect(judge(names).status).toBe(status);
  expect(judge(names.split(' + ').reverse().join(' + ')).status).toBe(status);
});

test('a refusal says what each card has', () => {
  expect(judge('Hermit + Suitor').problems).toEqual([
    {
      line: 3,
      message:
        'Hermit and Suitor cannot be commanders together: Hermit has no partner ability; Suitor has "Partner with Pip, the Elder".',
    },
  ]);
});
