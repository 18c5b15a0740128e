import { plainText } from '../plainText';
import type { Block, Inline, TableNode } from '../tree';
import { readDiceTable } from './diceTables';
import { CONTEXT, createRollFinder } from './findRolls';
import type { DiceRules } from './types';

interface Place {
  find: ReturnType<typeof createRollFinder>;
  isInStatBlock: boolean;
}

const LONGEST_NAME = 40;

/** The words that name a roll in the log: "Bite", of "Bite (action)." */
function nameFrom(label: string): string | undefined {
  const name = label.replace(/\(.*|[\s.:]+$/g, '').trim();
  return name.length <= LONGEST_NAME && /\p{L}{2}/u.test(name) ? name : undefined;
}

/** `label` is that of the run's fact or column. */
function markRun(run: Inline[], { find, isInStatBlock }: Place, label = ''): Inline[] {
  let before = label && `${label}: `.slice(-CONTEXT);
  let name = nameFrom(label);

  function markText(text: string, after: string): Inline[] {
    const marked: Inline[] = [];
    let done = 0;
    for (const { start, end, roll } of find(text, { before, after, isInStatBlock })) {
      const lead = text.slice(done, start);
      // The punctuation round it goes with it, as a line may break on either side of a button.
      const [opening = ''] = /[([“"]*$/.exec(lead.slice(-3)) ?? [];
      const [closing = ''] = /^[)\]”".,;:!?]*/.exec(text.slice(end, end + 3)) ?? [];
      marked.push(lead.slice(0, lead.length - opening.length), {
        type: 'roll',
        text: opening + text.slice(start, end) + closing,
        span: [opening.length, opening.length + end - start],
        roll: 'formula' in roll ? { about: name, ...roll } : roll,
      });
      done = end + closing.length;
    }
    return [...marked, text.slice(done)].filter(Boolean);
  }

  function mark(inlines: Inline[], following: string): Inline[] {
    return inlines.flatMap((inline, index): Inline[] => {
      const isStyle = typeof inline !== 'string' && 'children' in inline && !/link$/i.test(inline.type);
      const next = inlines[index + 1];
      const after = next === undefined ? following : plainText([next]).slice(0, CONTEXT);
      if (isStyle) {
        const opensItem = /(^|[.|;]\s)$/.test(before);
        const children = mark(inline.children, after);
        const isName =
          opensItem &&
          (inline.type === 'strong' || !name) &&
          children.every((each) => typeof each === 'string' || each.type !== 'roll');
        if (isName) name = nameFrom(plainText(children)) ?? name;
        return [{ ...inline, children }];
      }
      const marked = typeof inline === 'string' ? markText(inline, after) : [inline];
      const endsLine = typeof inline !== 'string' && inline.type === 'break';
      before = endsLine ? '' : (before + plainText([inline])).slice(-CONTEXT);
      if (endsLine) name = nameFrom(label);
      return marked;
    });
  }
  return mark(run, '');
}

function markTable(table: TableNode, place: Place): TableNode {
  const dice = readDiceTable(table);
  const heads = table.head.map(plainText);
  return {
    ...table,
    dice,
    head: table.head.map((cell, column) =>
      dice?.results.some((result) => result.column === column) ? cell : markRun(cell, place),
    ),
    rows: table.rows.map((cells) => cells.map((cell, column) => markRun(cell, place, heads[column]))),
  };
}

function markBlock(block: Block, place: Place): Block {
  const inside = (blocks: Block[], there = place): Block[] => blocks.map((each) => markBlock(each, there));
  switch (block.type) {
    case 'paragraph':
    case 'subheading':
    case 'event':
      return { ...block, children: markRun(block.children, place) };
    case 'facts':
      return {
        ...block,
        facts: block.facts.map(({ label, value }) => ({ label, value: markRun(value, place, label) })),
      };
    case 'table':
      return markTable(block, place);
    case 'list':
      return { ...block, items: block.items.map((item) => inside(item)) };
    case 'footnotes':
      return { ...block, notes: block.notes.map((note) => ({ ...note, blocks: inside(note.blocks) })) };
    case 'embed':
      return { ...block, blocks: block.blocks && inside(block.blocks) };
    case 'callout': {
      const isInStatBlock = place.isInStatBlock || block.kind === 'statblock';
      return { ...block, blocks: inside(block.blocks, { ...place, isInStatBlock }) };
    }
    default:
      return block;
  }
}

/** Gives a copy of some blocks, in which dice and tables of dice can be rolled. Links and code are left. */
export function createRollMarker(rules: DiceRules = {}): (blocks: Block[]) => Block[] {
  const place = { find: createRollFinder(rules), isInStatBlock: false };
  return (blocks) => blocks.map((block) => markBlock(block, place));
}
