import type { FactEntry } from '../core/views';

const entry = (chapter: string, title: string, facts: Record<string, string>): FactEntry => ({
  title,
  chapter,
  href: `#${encodeURIComponent(title)}`,
  facts: Object.entries(facts),
});

export const FEN_ENTRIES = [
  entry('Spells', 'Damp', { Level: 'Cantrip', Class: 'druid, wizard', Range: 'Touch' }),
  entry('Spells', 'Drench', { Level: '1', Class: 'Druid', Range: '60 feet' }),
  entry('Spells', 'Déluge', { Level: '10', Class: 'bard, and wizard', Range: '1,000 feet' }),
  entry('Creatures', 'Elver', {
    Challenge: '1/2 (100 XP)',
    Habit: 'It follows any boat that smells of toast',
  }),
  entry('Creatures', 'Pike', {
    Challenge: '2 (450 XP)',
    Habit: 'It waits under the jetty until it is too late',
  }),
  entry('Creatures', 'Gnat', { Challenge: '1/8 (25 XP)' }),
];
