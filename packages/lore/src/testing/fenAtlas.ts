// A small world for stories, already parsed, because the parser is not for browsers.
import type { Atlas } from '../core/atlas';
import type { Block, Entry, Era, Inline, LoreDocument } from '../core/tree';
import { createWiki } from '../core/wiki';

const link = (target: string, shown = target): Inline => ({
  type: 'wikiLink',
  target,
  line: 1,
  children: [shown],
});
const paragraph = (...children: Inline[]): Block => ({ type: 'paragraph', children });
const event = (year: number, era: string, ...children: Inline[]): Block => {
  return { type: 'event', id: `${year}-${era}`, year, era, children };
};

function entry(depth: Entry['depth'], title: string, ...blocks: Block[]): Entry {
  return {
    id: depth === 1 ? '' : title.toLowerCase().replaceAll(' ', '-'),
    depth,
    title,
    aliases: [],
    blocks,
  };
}

export function pageOf(title: string, opening: Block[], ...entries: Entry[]): LoreDocument {
  return {
    path: `${title}.md`,
    name: title,
    title,
    label: title,
    entries: [entry(1, title, ...opening), ...entries],
  };
}

const EMBLEM = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60"><circle cx="30" cy="30" r="29" fill="#1f5566"/><path d="M12 34q9-16 18-4t18-4" fill="none" stroke="#f1dfae" stroke-width="4" stroke-linecap="round"/></svg>`;

const eel: Entry = {
  ...entry(
    3,
    'The Great Eel',
    {
      type: 'facts',
      facts: [
        { label: 'Domains', value: ['Mud, patience, second chances'] },
        { label: 'Worshipped at', value: [link('Stilt Town')] },
      ],
    },
    paragraph('She sleeps under the whole fen, and each channel is the print of one of her dreams.'),
    event(40, 'BF', 'The Eel turns over, and the river moves nine miles.'),
    {
      type: 'callout',
      kind: 'spoiler',
      title: 'What she dreams of',
      blocks: [paragraph('The sea. She leaves at the next spring tide.')],
    },
  ),
  emblem: { type: 'picture', path: 'eel.svg', alt: 'A pale eel on blue', line: 1 },
};

const town = entry(
  3,
  'Stilt Town',
  paragraph('Four hundred houses stand on alder legs, and are walked to higher ground each autumn.'),
  event(3, 'AF', 'The first house is raised, with an apology to ', link('The Great Eel', 'the Eel'), '.'),
  { type: 'callout', kind: 'read', title: '', blocks: [paragraph('A ladder drops out of the mist.')] },
  { type: 'callout', kind: 'note', title: 'Manners', blocks: [paragraph('Knock on the leg, not the door.')] },
  {
    type: 'table',
    align: ['right', 'left'],
    head: [['d2'], ['On the causeway']],
    rows: [
      [['1'], ['A house going the other way']],
      [['2'], ['A heron collecting tolls']],
    ],
  },
);

export const FEN: LoreDocument = {
  ...pageOf(
    'The Fen',
    [
      paragraph(
        'Nothing here stays where it was put, least of all ',
        link('The Great Eel', 'its goddess'),
        '.',
      ),
    ],
    entry(2, 'Gods'),
    eel,
    entry(2, 'Places'),
    town,
  ),
  description: 'Ninety miles of reeds, and who lives in them.',
};

export const FEN_ERAS: Era[] = [
  { code: 'BF', name: 'Before the Flood', countsDown: true },
  { code: 'AF', name: 'After the Flood' },
];

export const fenAtlas: Atlas = {
  wiki: createWiki([FEN]),
  pageHref: () => '',
  siteHref: (path) => path,
  pictures: new Map([
    ['eel.svg', { src: `data:image/svg+xml,${encodeURIComponent(EMBLEM)}`, width: 60, height: 60 }],
  ]),
  mapHrefs: new Map([[town, '#map']]),
  bookPages: new Map([[town, { page: 12, href: '#book' }]]),
};
