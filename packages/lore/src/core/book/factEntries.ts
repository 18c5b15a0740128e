import { groupBy } from '@site/primitives/core';
import { referTo, type Atlas } from '../atlas';
import { plainText } from '../plainText';
import { slugify } from '../slug';
import type { Block, CalloutNode, Entry, LoreDocument } from '../tree';
import type { FactEntry } from '../views';
import { labelledFacts } from './labelledFacts';

type Facts = FactEntry['facts'];

const LONGEST_VALUE = 120;
/** Such a section's facts are about the note's text, and not about its subject. */
const CREDITS = /^(attribution|credits|licen[cs]e|sources?|references|metadata)$/i;

const SCHOOL = 'abjuration|conjuration|divination|enchantment|evocation|illusion|necromancy|transmutation';
const SPELL_LINE = new RegExp(
  String.raw`^(?:(\d)(?:st|nd|rd|th)[- ]level |level (\d) )?(${SCHOOL})( cantrip)?(?: \((.+)\))?$`,
  'i',
);
const CREATURE_LINE =
  /^(tiny|small|medium|large|huge|gargantuan)(?: or \w+)? ([^,(]+?)(?: \(.*\))?(?:, (.+))?$/i;

const filled = (facts: [string, string | undefined][]): Facts =>
  facts.flatMap(([label, value]) => (value?.trim() ? [[label, value.trim()]] : []));

const capitalised = (words?: string): string | undefined =>
  words?.replace(/(?<=^|, )./g, (letter) => letter.toUpperCase());

/** The facts that fifth edition packs into a line such as "1st-level abjuration (bard; ritual)". */
function spellFacts(line: string): Facts | undefined {
  const [, ordinal, numeral, school, cantrip, aside = ''] = SPELL_LINE.exec(line) ?? [];
  const level = cantrip ? 'Cantrip' : (ordinal ?? numeral);
  if (!level) return undefined;
  const marks = aside.split(/\s*[,;]\s*/);
  const classes = marks.filter((mark) => !/^ritual$/i.test(mark));
  return filled([
    ['Level', level],
    ['School', capitalised(school)],
    ['Class', capitalised(classes.join(', '))],
    ['Ritual', classes.length < marks.length ? 'Yes' : undefined],
  ]);
}

/** Those of the line in italics that opens a spell or a creature. */
function subtitleFacts(blocks: Block[]): Facts {
  const [opening] = blocks.find((block) => block.type === 'paragraph')?.children ?? [];
  const line = typeof opening === 'object' && opening.type === 'emphasis' ? plainText(opening.children) : '';
  const [, size, type, alignment] = CREATURE_LINE.exec(line) ?? [];
  return (
    spellFacts(line) ??
    filled([
      ['Size', size],
      ['Type', capitalised(type)],
      ['Alignment', capitalised(alignment)],
    ])
  );
}

/** The blocks, and those in their callouts, but for what is hidden or is another note's or creature's. */
function ownBlocks(blocks: Block[]): Block[] {
  return blocks.flatMap((block) => {
    if (block.type !== 'callout' || block.kind === 'statblock') return [block];
    return block.kind === 'spoiler' || block.kind === 'private' ? [] : ownBlocks(block.blocks);
  });
}

const shorten = (value: string): string =>
  value.length > LONGEST_VALUE
    ? value.slice(0, LONGEST_VALUE).replace(/\s+\S*$|[\ud800-\udbff]?$/, '…')
    : value;

function factsIn(blocks: Block[]): Facts {
  const boxed = blocks.flatMap((block) => (block.type === 'facts' ? block.facts : []));
  const written = filled([
    ...boxed.map(({ label, value }): Facts[number] => [label, plainText(value)]),
    ...labelledFacts(blocks),
  ]);
  if (written.length === 0) return [];
  const facts = [
    ...subtitleFacts(blocks),
    ...written.flatMap(([label, value]): Facts => spellFacts(value) ?? [[label, shorten(value)]]),
  ];
  // "Level 2 evocation" is both a spell's line and a rank.
  return [...new Map(facts.map((fact) => [fact.join(), fact])).values()];
}

/** An entry, if it has facts outside its spoilers, and each creature whose stat block it holds. */
function subjectsOf({ title, blocks: all }: Entry, name: string): Pick<FactEntry, 'title' | 'facts'>[] {
  const blocks = ownBlocks(all);
  const statblocks = blocks.filter((block) => block.type === 'callout');
  const isItself = (block: CalloutNode): boolean => !block.title || slugify(block.title) === slugify(title);
  const itself = statblocks.find(isItself);
  const factsOf = (block?: CalloutNode): Facts => factsIn(ownBlocks(block?.blocks ?? []));
  return [
    { title: name, facts: [...factsIn(blocks), ...factsOf(itself)] },
    ...statblocks
      .filter((block) => block !== itself)
      .map((block) => ({ title: block.title || name, facts: factsOf(block) })),
  ].filter(({ facts }) => facts.length > 0);
}

/** All that a chapter has to list. A heading that recurs, such as "Stats", is named after its subject too. */
export function factEntriesOf(
  documents: LoreDocument[],
  chapter: string,
  atlas: Pick<Atlas, 'pageHref'>,
): FactEntry[] {
  const namesakes = groupBy(
    documents.flatMap(({ entries }) => entries),
    ({ title }) => [title],
  );
  const recurs = ({ title }: Entry): boolean => (namesakes.get(title)?.length ?? 0) > 1;
  return documents.flatMap((document) =>
    document.entries.flatMap((entry, position) => {
      const { title, depth } = entry;
      if (depth > 1 && CREDITS.test(title)) return [];
      let owner = entry;
      for (const above of document.entries.slice(0, position).toReversed())
        if (recurs(owner) && above.depth < owner.depth) owner = above;
      const name = owner.title === title ? title : `${owner.title}: ${title}`;
      const { href } = referTo({ document, entry }, atlas);
      return subjectsOf(entry, name).map((subject) => ({ ...subject, href, chapter }));
    }),
  );
}
