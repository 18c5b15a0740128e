import { expect, test } from 'vitest';
import { parseDecklist } from '../decklist/parseDecklist';
import { checkDeck, judgeDeck } from './checkDeck';

const card = (name, manaCost, typeLine, oracleText?) => ({ name, manaCost, typeLine, oracleText });

const cards = [
  card('Forest', '', 'Basic Land — Forest'),
  card('Bear', '{1}{G}', 'Creature — Bear', ''),
  card('Cat', '{G}', 'Creature — Cat', '{T}: Scry 1.'),
  card('Beast', '{2}{G}{G}', 'Legendary Creature — Beast', 'Make a token with "{T}: Add {G}."'),
  card('Mimic', '{3}', 'Artifact Creature — Shapeshifter', 'Changeling'),
  card('Bare Mimic', '{3}', 'Creature — Shapeshifter'),
  card('Sword', '{1}', 'Artifact — Equipment', 'Equip {2}'),
  card('Novelty', '{1}', 'Artifact', 'Juggle {2}'),
  card('Growth', '{4}{G}', 'Sorcery', ''),
  card('Up // Down', '{G} // {2}{G}', 'Instant // Instant', ''),
  card('Giant // Tale', '{2}{G} // {G}', 'Creature — Giant // Instant — Adventure', ''),
];

/** Only what is said of the companion, whose own card is not known. */
function judge(companion, ...spells) {
  const list = `Companion\n1 ${companion}\nDeck\n60 Forest\n${spells.join('\n')}`;
  const { problems, unchecked } = judgeDeck(parseDecklist(list), { format: 'legacy', cards });
  if (problems.length > 0) return 'broken';
  return unchecked.some((gap) => /condition|companion/.test(gap)) ? 'unchecked' : 'met';
}

test.each([
  ['Gyruda, Doom of Depths', ['4 Bear', '1 Up // Down'], '1 Cat'],
  ['Jegantha, the Wellspring', ['4 Bear', '1 Giant'], '1 Beast'],
  ['Jegantha, the Wellspring', ['4 Bear'], '1 Up // Down'],
  ['Kaheera, the Orphanguard', ['1 Cat', '1 Beast', '1 Mimic', '1 Sword'], '1 Bear'],
  ['Keruga, the Macrosage', ['1 Giant', '1 Up // Down'], '1 Bear'],
  ['Lurrus of the Dream-Den', ['4 Bear', '1 Growth'], '1 Giant'],
  ['Lutri, the Spellchaser', ['1 Bear', '1 Cat'], '2 Growth'],
  ['Obosh, the Preypiercer', ['1 Cat', '1 Giant'], '1 Bear'],
  ['Umori, the Collector', ['1 Mimic', '1 Sword'], '1 Bear'],
  ['Zirda, the Dawnwaker', ['1 Cat', '1 Sword', '1 Growth'], '1 Beast'],
  ['Lurrus', ['4 Bear'], '1 Beast'],
])('%s accepts %j, but not %s', (companion, spells, offender) => {
  expect(judge(companion, ...spells)).toBe('met');
  expect(judge(companion, ...spells, offender)).toBe('broken');
  expect(judge(companion, ...spells, 'Sideboard', offender)).toBe('met');
  expect(judge(companion, ...spells, '1 Mystery')).toBe('unchecked');
});

test.each([
  ['Yorion, Sky Nomad', '20 Forest', 'met'],
  ['Yorion, Sky Nomad', '19 Forest', 'broken'],
  ['Kaheera, the Orphanguard', '1 Bare Mimic', 'unchecked'],
  ['Zirda, the Dawnwaker', '1 Bare Mimic', 'unchecked'],
  ['Zirda, the Dawnwaker', '1 Novelty', 'unchecked'],
  ['Bear', '1 Cat', 'broken'],
  ['Unprinted Pet', '1 Cat', 'unchecked'],
  ['Lurrus\n1 Obosh', '1 Cat', 'broken'],
])('%j with %s is %s', (companion, spell, expected) => {
  expect(judge(companion, spell)).toBe(expected);
});

test.each([
  [
    'Lurrus of the Dream-Den',
    'Lurrus of the Dream-Den needs every permanent to have mana value 2 or less, but the deck plays Beast.',
  ],
  ['Lutri, the Spellchaser', 'Lutri, the Spellchaser is banned as a companion in Commander.'],
  ['Yorion, Sky Nomad', 'Yorion, Sky Nomad needs a deck of at least 120 cards, but this has 100.'],
])('in Commander, whose commander is in the starting deck, %s is refused', (companion, message) => {
  const deck = parseDecklist(`Commander\n1 Beast\nCompanion\n1 ${companion}\nDeck\n99 Forest`);
  expect(checkDeck(deck, { format: 'commander', cards })).toEqual([{ line: 4, message }]);
});
