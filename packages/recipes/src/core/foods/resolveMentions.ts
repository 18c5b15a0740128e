import { takesNone, type Claim } from './claims';
import { foodWords } from './foodWords';
import type { Mention } from './mentions';
import { partOf, type Ingredient } from './shares';

/** A mention that uses an ingredient, somewhere in the method. */
export interface Reference extends Mention {
  step: number;
  claim: Claim;
  /** It means every one of its candidates, as in "both peppers". */
  isCollective?: boolean;
}

export interface Method {
  ingredients: Ingredient[];
  steps: string[];
  /** The sub-heading that each step is under. */
  headings: (string | undefined)[];
}

export const topicWords = (heading = ''): string[] =>
  foodWords(heading).filter((word) => !/^(?:for|the|to|and|make|ingredient)$/.test(word));

export const isSettled = ({ candidates, isCollective }: Reference): boolean =>
  candidates.length === 1 || !!isCollective;

/** The words with which the writer says which part of the dish this is: "the oil for the soup", "make the sauce". */
function namedPart({ steps, headings }: Method, { step, start, end }: Reference): string[] {
  const text = steps[step] ?? '';
  const opener = [
    ...text
      .slice(0, start)
      .matchAll(/(?:(?:^|[.!] )for|\b(?:make|start|prepare)) the ([\w -]+)|^([\w ]+):/gi),
  ].at(-1);
  return [/^ for the ([\w-]+)/.exec(text.slice(end))?.[1], opener?.[1] ?? opener?.[2], headings[step]].map(
    (part) => part ?? '',
  );
}

/** Each gives the candidates that its evidence points to. */
function findEvidence(method: Method, reference: Reference, all: Reference[]): number[][] {
  const { ingredients } = method;
  const { candidates, claim, step } = reference;
  const where = (test: (ingredient: Ingredient, index: number) => boolean): number[] =>
    candidates.filter((index) => ingredients[index] && test(ingredients[index], index));
  const settled = all.filter(isSettled);
  const earlier = (index: number): Reference[] =>
    all
      .slice(0, all.indexOf(reference))
      .filter((other) => isSettled(other) && other.candidates.includes(index));

  const byPart = namedPart(method, reference).map((part) =>
    where(({ heading }) => topicWords(heading).some((word) => topicWords(part).includes(word))),
  );
  const byAmount = where(
    (each) => claim.kind === 'stated' && Math.abs(partOf(each, claim.quantity, claim.portion) - 1) < 0.005,
  );
  // "Cilantro" and "ground coriander" are one word to the finder.
  const bySpelling = where(({ line }) =>
    line.toLowerCase().includes(reference.noun.toLowerCase().slice(0, 4)),
  );
  // "The remaining oil" is the one that has been started on.
  const byRemainder = where(
    (_, index) =>
      claim.kind === 'rest' && ['fraction', 'some'].includes(earlier(index).at(-1)?.claim.kind ?? ''),
  );
  // Everything else that first appears in this sentence is under one heading.
  const text = method.steps[step] ?? '';
  const company = settled.filter(
    (other) =>
      other.step === step &&
      !/[.!] /.test(text.slice(Math.min(other.end, reference.end), Math.max(other.start, reference.start))) &&
      settled.find(({ candidates: [index] }) => index === other.candidates[0]) === other,
  );
  const parts = new Set(company.map(({ candidates: [index = 0] }) => ingredients[index]?.heading));
  const byCompany = where(({ heading }) => parts.size === 1 && parts.has(heading));
  // The others have their own places in the method, and nothing else can be this one's.
  const rivals = all.filter(
    (other) =>
      !isSettled(other) &&
      !takesNone(other.claim) &&
      other.candidates.some((index) => candidates.includes(index)),
  );
  const byElimination = where(
    (_, index) => rivals[0] === reference && !settled.some((other) => other.candidates.includes(index)),
  );
  const isFirstUse = (index: number): boolean => earlier(index).length === 0;
  const isAlone = rivals.length === 1 || candidates.every(isFirstUse);
  return [
    bySpelling,
    ...byPart,
    byAmount,
    byRemainder,
    byCompany.length < candidates.length ? byCompany : [],
    isAlone ? byElimination : [],
  ];
}

/** "Both peppers", or "the peppers" where red and yellow are listed and neither is ever named without the other. */
function asCollective({ ingredients, steps }: Method, reference: Reference, all: Reference[]): number[] {
  const isCounted = (index: number): boolean => {
    const { name = '', amount } = ingredients[index] ?? {};
    return name.endsWith('s') || (!!amount && !amount.unit);
  };
  const isPlural = reference.noun.endsWith('s');
  const kinds = isPlural ? reference.candidates.filter(isCounted) : reference.candidates;
  const before = steps[reference.step]?.slice(0, reference.start) ?? '';
  if (/\bboth (?:\w+ of )?(?:the )?$/i.test(before)) return kinds.length === 2 ? kinds : [];
  const named = all.filter(
    ({ candidates }) => candidates.length === 1 && kinds.includes(candidates[0] ?? -1),
  );
  const isNamedApart = named.some(
    (one) => !named.some((other) => other !== one && other.step === one.step && other.start === one.start),
  );
  const [headings, names] = (['heading', 'name'] as const).map(
    (key) => new Set(kinds.map((index) => ingredients[index]?.[key])).size,
  );
  const others = all.filter(
    (other) =>
      other !== reference &&
      !isSettled(other) &&
      other.noun === reference.noun &&
      other.claim.kind === 'plain',
  );
  const isOnce = others.length === 0 || named.length > 0;
  return isPlural &&
    (kinds.length === 1 || (!isNamedApart && isOnce && headings === 1 && names === kinds.length))
    ? kinds
    : [];
}

/** Settles, in place, each reference that fits several ingredients, where the recipe holds evidence for one. */
export function resolveReferences(method: Method, all: Reference[]): void {
  // One that is settled may be the evidence for another.
  for (let round = 0; round < 3; round++) {
    for (const reference of all.filter((each) => !isSettled(each))) {
      const kinds = asCollective(method, reference, all);
      const found =
        kinds.length > 0 ? kinds : findEvidence(method, reference, all).find(({ length }) => length === 1);
      if (found) Object.assign(reference, { candidates: found, isCollective: found.length > 1 });
    }
  }
}
