import { decodeText, type Parsed } from '@site/primitives/core';
import { parseYaml } from '@site/primitives/node';
import { z } from 'zod';
import type { Card } from '../../core/cards/card';
import { readCard } from '../../core/cards/readCard';

const facts = z.array(
  z.looseObject({
    name: z.string().min(1),
    manaCost: z.string().regex(/^(\{[^{}]+\}|[ /])*$/, 'write each symbol in braces, as in {1}{R}.'),
    typeLine: z.string(),
    producedMana: z.array(z.string().regex(/^[A-Z]$/, 'write capital letters, as in ["R", "C"].')).optional(),
    image: z.string().optional(),
  }),
  'The file must be a list of cards, in square brackets.',
);

function readQuickly(text: string): unknown[] | undefined {
  try {
    return facts.parse(JSON.parse(text.trim() || '[]'));
  } catch {
    return undefined;
  }
}

/** Reads `cards.json`. */
export function parseCardFacts(input: string | Uint8Array): Parsed<Card[]> {
  const text = decodeText(input);
  const rows = readQuickly(text);
  // JSON is also YAML, whose reader is slower but can say which line is wrong.
  const { value, problems } = rows ? { value: rows, problems: [] } : parseYaml(text, facts);
  return {
    value: value?.flatMap((row) => readCard(row) ?? []),
    problems: problems.map((problem) => ({ ...problem, message: problem.message.replace('YAML', 'JSON') })),
  };
}
