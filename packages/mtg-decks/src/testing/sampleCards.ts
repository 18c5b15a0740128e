import type { Card } from '../core/cards/card';

const land = (name: string, typeLine: string, ...producedMana: string[]): Card => ({
  name,
  manaCost: '',
  typeLine,
  producedMana,
});

export const GOBLIN_TOKEN: Card = {
  id: '00000000-0000-4000-8000-00000000901b',
  name: 'Goblin',
  manaCost: '',
  typeLine: 'Token Creature — Goblin',
  colours: ['R'],
  stats: '1/1',
};

/** A card of each awkward kind, with rules in our own short words. */
export const SAMPLE_CARDS: Card[] = [
  {
    name: 'Krenko, Mob Boss',
    manaCost: '{2}{R}{R}',
    typeLine: 'Legendary Creature — Goblin Warrior',
    oracleText: '{T}: Double your Goblins with 1/1 tokens.',
    stats: '3/3',
    prices: { usd: 3 },
    tokens: [GOBLIN_TOKEN],
  },
  {
    name: 'Shock',
    manaCost: '{R}',
    typeLine: 'Instant',
    oracleText: '2 damage to anything.',
    prices: { usd: 0.25 },
  },
  { name: 'Opt', manaCost: '{U}', typeLine: 'Instant', oracleText: 'Scry 1, then draw.' },
  { name: 'Negate', manaCost: '{1}{U}', typeLine: 'Instant' },
  { name: 'Dismember', manaCost: '{1}{B/P}{B/P}', typeLine: 'Instant' },
  { name: 'Lórien Revealed', manaCost: '{3}{U}{U}', typeLine: 'Sorcery' },
  {
    name: 'Sol Ring',
    manaCost: '{1}',
    typeLine: 'Artifact',
    producedMana: ['C'],
    set: 'cmm',
    collectorNumber: '410',
  },
  {
    name: 'Sol Ring',
    manaCost: '{1}',
    typeLine: 'Artifact',
    producedMana: ['C'],
    set: 'c21',
    collectorNumber: '263',
  },
  { name: 'The One Ring', manaCost: '{4}', typeLine: 'Legendary Artifact' },
  { name: 'Llanowar Elves', manaCost: '{G}', typeLine: 'Creature — Elf Druid', producedMana: ['G'] },
  { name: 'Illusion', manaCost: '', typeLine: 'Token Creature — Illusion' },
  { name: 'Illusion // Reality', manaCost: '{U} // {2}{G}', typeLine: 'Instant // Instant' },
  { name: 'Fire // Ice', manaCost: '{1}{R} // {1}{U}', typeLine: 'Instant // Instant' },
  {
    name: 'Cut // Ribbons',
    manaCost: '{1}{R} // {X}{B}{B}',
    typeLine: 'Sorcery // Sorcery',
    layout: 'aftermath',
  },
  {
    name: 'Bonecrusher Giant // Stomp',
    manaCost: '{2}{R} // {1}{R}',
    typeLine: 'Creature — Giant // Instant — Adventure',
  },
  {
    name: 'Delver of Secrets // Insectile Aberration',
    manaCost: '{U}',
    typeLine: 'Creature — Human Wizard // Creature — Human Insect',
    oracleText: 'Transforms when an instant or sorcery tops your library.\n//\nFlying',
    stats: '1/1 // 3/2',
  },
  {
    name: 'Akki Lavarunner // Tok-Tok, Volcano Born',
    manaCost: '{3}{R}',
    typeLine: 'Creature — Goblin Warrior // Legendary Creature — Goblin Shaman',
    layout: 'flip',
  },
  {
    name: 'Invasion of Tarkir // Defiant Thundermaw',
    manaCost: '{1}{R}',
    typeLine: 'Battle — Siege // Creature — Dragon',
  },
  land("Urza's Saga", "Enchantment Land — Urza's Saga", 'C'),
  land('Steam Vents', 'Land — Island Mountain', 'U', 'R'),
  land('Island', 'Basic Land — Island', 'U'),
  land('Mountain', 'Basic Land — Mountain', 'R'),
  { ...land('Forest', 'Basic Land — Forest', 'G'), set: 'm21', collectorNumber: '272' },
];

export function sampleCard(frontName: string): Card {
  const card = SAMPLE_CARDS.find(({ name }) => name.split(' // ')[0] === frontName || name === frontName);
  if (!card) throw new Error(`There is no sample card called ${frontName}.`);
  return card;
}

/** 60 cards and a sideboard of 6. */
export const SAMPLE_LIST = `Deck
4 Shock #Burn
4 Opt #Draw
4 Delver of Secrets #Threats
4 Bonecrusher Giant #Threats
4 Akki Lavarunner #Threats
2 Krenko, Mob Boss #Threats
4 Fire // Ice #Burn
4 Invasion of Tarkir #Burn
2 Dismember
4 Lorien Revealed #Draw
4 Steam Vents
8 Island
12 Mountain

Sideboard
4 Negate
2 Cut // Ribbons
`;
