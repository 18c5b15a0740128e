import { referTo, type Atlas } from '../atlas';
import { plainText } from '../plainText';
import { slugify } from '../slug';
import type { Block, CalloutNode, Inline, Spot } from '../tree';
import type { FactEntry } from '../views';

type Facts = FactEntry['facts'];

const LONGEST_VALUE = 120;
/** Fewer lines than this that open with a label are remarks, such as "Note:". */
const FEWEST_LABELLED_LINES = 3;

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

function linesOf(run: Inline[]): Inline[][] {
  const lines: Inline[][] = [[]];
  for (const inline of run) {
    if (typeof inline === 'object' && inline.type === 'break') lines.push([]);
    else lines.at(-1)?.push(inline);
  }
  return lines;
}

/** `**Range:** 60 feet`, on lines of their own and not in a list. */
function labelledLines(blocks: Block[]): Facts {
  const lines = blocks.flatMap((block) => (block.type === 'paragraph' ? linesOf(block.children) : []));
  const facts = lines.flatMap((line): Facts => {
    const [first] = line;
    if (typeof first !== 'object' || first.type !== 'strong') return [];
    const label = plainText(first.children).trim().replace(/:$/, '');
    const rest = plainText(line).trim().slice(label.length);
    return rest.startsWith(':') ? [[label, rest.slice(1)]] : [];
  });
  return facts.length >= FEWEST_LABELLED_LINES ? facts : [];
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
    ...labelledLines(blocks),
  ]);
  if (written.length === 0) return [];
  return [
    ...subtitleFacts(blocks),
    ...written.flatMap(([label, value]): Facts => spellFacts(value) ?? [[label, shorten(value)]]),
  ];
}

/** An entry, if it has facts outside its spoilers, and each creature whose stat block it holds. */
export function factEntriesOf(spot: Spot, chapter: string, atlas: Pick<Atlas, 'pageHref'>): FactEntry[] {
  const { title, href } = referTo(spot, atlas);
  const blocks = ownBlocks(spot.entry.blocks);
  const statblocks = blocks.filter((block) => block.type === 'callout');
  const isItself = (block: CalloutNode): boolean => !block.title || slugify(block.title) === slugify(title);
  const itself = statblocks.find(isItself);
  const factsOf = (block?: CalloutNode): Facts => factsIn(ownBlocks(block?.blocks ?? []));
  return [
    { title, facts: [...factsIn(blocks), ...factsOf(itself)] },
    ...statblocks
      .filter((block) => block !== itself)
      .map((block) => ({ title: block.title || title, facts: factsOf(block) })),
  ].flatMap((entry) => (entry.facts.length > 0 ? [{ ...entry, href, chapter }] : []));
}
