import { anyOf } from '../anyOf';
import { findDurations } from '../durations';
import { unknownAllergen } from './allergens';
import { factNamed, isListFact } from './facts';
import { asText, toKey, type Field } from './frontMatter';
import { readHeading } from './headings';
import { bareText, cellsOf, hasContent, isTableRule, type Line } from './lines';

const LABEL = anyOf({
  yields: 'serves|servings?|portions?|feeds|makes|yields?',
  labels: 'diet|allergens?|tags',
  stages:
    '(?:prep(?:aration)?|cook(?:ing)?|bak(?:e|ing)|rest(?:ing)?|wait(?:ing)?|chill(?:ing)?|active)(?: time)?',
  total: 'ready in|takes|total(?: time)?|time',
});
const FACT = new RegExp(`^(${LABEL})\\b(\\s?[:=]{1,2}\\s*|\\s[-–]\\s|\\s)(.{1,80})$`, 'i');
const ONLY_LABEL = new RegExp(`^${LABEL}$`, 'i');
const BETWEEN_FACTS = new RegExp(
  anyOf({
    beforeAnyLabel: String.raw`\s[|·•]\s(?=[a-z]+:)`,
    beforeFact: String.raw`(?:\s[|·•/–—-]|[,;.|])\s*(?=\W*${LABEL}\b)`,
    bareSpace: String.raw`\s(?=${LABEL}:)(?<!(?:prep|preparation|cook|cooking|total|bake|baking|rest|resting|wait|chill|active) )`,
  }),
  'i',
);
const STARTS_WITH_NUMBER =
  /^(?:about |approx\S* |around |up to |less than |under |over |~\s?)?(?:\p{N}|(?:one|two|three|four|five|six|eight|ten|twelve)\b)/iu;

/** "Bake: 40 minutes", or a bare "40 minutes", which in the method is no summary. */
const INSTRUCTION = /^(?:(?:cook|bake|rest|wait|chill|time)(?! time)\b|(?:about )?\d)/i;
const BARE_TIME = /^(?:about )?[\d\s.½–-]+(?:min(?:ute)?s?|hours?)$/i;
const HASHTAGS = /^(?:#\p{L}[\p{L}\p{N}_/-]*(?:,? +|$))+$/u;
/** A heading that has nothing left to head once its facts are taken. */
const FACTS_HEADING = /^(?:info|information|details|overview|summary|times?|timings?|at a glance)$/i;

function toField(label: string, value: string, line: number, isLabelled: boolean): Field | undefined {
  const key = toKey(label);
  const name = factNamed(key);
  const field = { key, value, line };
  if (name === 'serves' || name === 'makes')
    return STARTS_WITH_NUMBER.test(value) && !/\. | [|·•] /.test(value) ? field : undefined;
  if (isListFact(name)) return isLabelled ? field : undefined;
  // "Bake 20 minutes" is an instruction.
  const isTime = name === 'prep' || name === 'cook' || name === 'rest' || name === 'total';
  const isShort = STARTS_WITH_NUMBER.test(value) && findDurations(value).length > 0 && value.length < 50;
  return isTime && isShort && (isLabelled || /time|prep|ready|takes/.test(key)) ? field : undefined;
}

/** Each part of a line such as "Serves 4 | Prep time: 10 min", as a fact if it is one. */
function readParts(markdown: string, line: number): (Field | undefined)[] {
  if (markdown.length > 300 || /\]\(/.test(markdown)) return [undefined];
  return bareText(markdown)
    .split(BETWEEN_FACTS)
    .map((part) => {
      const text = bareText(part)
        .replace(/\.$/, '')
        .replace(/^(?:serves|servings|yield):? (?=(?:serves|makes) )/i, '')
        // Copied from a page, a unit may come twice: "10 minutes mins".
        .replace(/\b(minutes?|hours?) (?:mins?|hrs?)\b/gi, '$1')
        .replace(
          /^(?:for )?(\d[\d\s–-]*) (?:servings|people|persons|portions)(?:,? you(?: will)? need)?$/i,
          'Serves $1',
        )
        .replace(BARE_TIME, 'Time: $&');
      const [, label, separator = '', value = ''] = FACT.exec(text) ?? [];
      return label ? toField(label, value, line, separator !== ' ') : undefined;
    });
}

/** The facts in a line, provided that it says nothing else. */
export function factsInText(markdown: string, line: number): Field[] | undefined {
  if (HASHTAGS.test(markdown)) return [{ key: 'tags', value: markdown, line }];
  const fields = readParts(markdown, line);
  return fields.every((field) => field !== undefined) ? fields : undefined;
}

/** A table of facts, with their names across the top or down the side. */
function factsInTable(rows: Line[]): Field[] | undefined {
  const cells = rows
    .filter((row) => !isTableRule(row))
    .map((row) => cellsOf(row).map(bareText))
    .filter((row) => row.some(Boolean));
  const [names = [], values = []] = cells;
  const across = cells.length === 2 ? names.map((name, column) => [name, values[column]]) : [];
  return [across, cells]
    .map((pairs) =>
      pairs.map(([name = '', value = '', extra]) =>
        extra ? undefined : toField(name, value, rows[0]?.number ?? 1, true),
      ),
    )
    .find((fields): fields is Field[] => fields.length > 0 && fields.every(Boolean));
}

/**
 * Takes out the lines that only state servings or times, which the page shows in their own place.
 * A fact that is already `known` stays in the text, unless it is one that adds up.
 */
export function takeFacts(lines: Line[], known: Field[]): { fields: Field[]; rest: Line[] } {
  const fields: Field[] = [];
  const taken = new Set<Line>();
  const names = new Set(known.filter(({ value }) => asText(value)).map(({ key }) => factNamed(key)));

  function take(found: Field[] | undefined, from: Line[]): void {
    const isNew = ({ key }: Field): boolean => !names.has(factNamed(key)) || isListFact(factNamed(key));
    if (!found?.every(isNew) || from.some((line) => taken.has(line))) return;
    for (const field of found) names.add(factNamed(field.key));
    fields.push(...found);
    // Allergens that cannot be read must still be seen.
    if (found.some((field) => factNamed(field.key) === 'allergens' && unknownAllergen(field))) return;
    for (const line of from) taken.add(line);
  }

  const methodAt = lines.findIndex((line) => readHeading(line)?.role === 'method');
  const couldBeStep = ({ text, isNumbered }: Line, index: number): boolean =>
    !!isNumbered || (index > methodAt && methodAt >= 0 && INSTRUCTION.test(bareText(text)));

  lines.forEach((line, index) => {
    if (line.kind === 'row' && lines[index - 1]?.kind !== 'row') {
      const nearby = lines.slice(index, index + 12);
      const rows = nearby.slice(
        0,
        [...nearby, undefined].findIndex((row) => row?.kind !== 'row'),
      );
      take(factsInTable(rows), rows);
    } else if (line.kind !== 'row' && hasContent(line) && !couldBeStep(line, index)) {
      const [value, after] = lines
        .slice(index + 1, index + 6)
        .filter(({ kind }) => kind !== 'blank' && kind !== 'fence');
      const isAnswered =
        value &&
        value.kind !== 'rule' &&
        value.kind !== 'heading' &&
        (line.kind === 'heading'
          ? ['heading', 'rule'].includes(after?.kind ?? 'heading')
          : line.kind === 'text' &&
            value.kind === 'text' &&
            value.text.length < 30 &&
            ONLY_LABEL.test(bareText(line.text)));
      take(factsInText(line.text, line.number), [line]);
      if (isAnswered) take(factsInText(`${bareText(line.text)}: ${value.text}`, line.number), [line, value]);
    }
  });
  const rest = lines.filter((line) => !taken.has(line));
  const isEmptied = (line: Line, index: number): boolean =>
    line.kind === 'heading' &&
    FACTS_HEADING.test(bareText(line.text)) &&
    rest.slice(index + 1, index + 9).find(hasContent)?.kind === 'heading';
  return { fields, rest: rest.filter((line, index) => !isEmptied(line, index)) };
}

/** Facts among other words, which stay where they are: "Cook: 1 hour | Cost: low", or "Serves 4" in a sentence. */
export function factsInProse(lines: Line[]): Field[] {
  return lines.flatMap(({ text, number }) => {
    const listed = / [|·•] /.test(text) ? readParts(text, number).filter((field) => field !== undefined) : [];
    const value = /\bserves (?:about )?(\d+(?:\s?(?:[-–]|to|or)\s?\d+)?)\b/i.exec(text)?.[1];
    return value ? [...listed, { key: 'serves', value, line: number }] : listed;
  });
}
