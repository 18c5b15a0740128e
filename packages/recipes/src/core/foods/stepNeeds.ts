import type { Quantity } from '../amounts/quantities';
import type { Recipe } from '../recipe';
import { createMentionFinder, type Mention } from './mentions';
import { isWater, readFood } from './readFood';
import { readShare } from './shares';

/** An ingredient that a step calls for. */
export interface Need {
  /** Into the recipe's ingredients. */
  index: number;
  /** How much of it, from 0 to 1. `some` is a part of unknown size, and `again` is what an earlier step took. */
  share: number | 'some' | 'again';
}

/** An ingredient as the method uses it up. */
interface Stock {
  index: number;
  group: number;
  name: string;
  amount?: Quantity;
  /** From 1 down to 0, or NaN after a part of unknown size. */
  left: number;
}

const isUsedUp = ({ left }: Stock): boolean => left < 0.001;

/** "In salted water" is not the water in the list. */
const PAN_WATER =
  /(?<!\d\w* )\b(?:of|in|with|under|enough|salted|cooking|pasta|soaking) (?:cold |boiling |warm |hot )?$/;

/** Of several that fit, the first that is unused and in the step's part of the dish. "The peppers" is all of them. */
function choose(fitting: Stock[], votes: number[], step: string, { start, end }: Mention): Stock[] {
  const rank = (stock: Stock): number =>
    (isUsedUp(stock) ? 0 : 2) + 1.5 * Math.min(votes.filter((group) => group === stock.group).length, 3);
  const [chosen, ...others] = fitting.toSorted((a, b) => rank(b) - rank(a));
  if (!chosen) return [];
  const isPlural =
    /s$/.test(step.slice(start, end)) || /\b(?:both|all the)\b[\w ]{0,10} $/i.test(step.slice(0, start));
  const isOfAKind = (other: Stock): boolean =>
    other.group === chosen.group && other.name !== chosen.name && !isUsedUp(other);
  return isPlural
    ? [chosen, ...others.filter(isOfAKind)].filter(({ name }, at) => at === 0 || !/black pepper/.test(name))
    : [chosen];
}

/** For each step, the ingredients that it names and how much of each it takes. */
export function findStepNeeds({
  groups,
  steps,
  stepExtras,
}: Pick<Recipe, 'groups' | 'steps' | 'stepExtras'>): Need[][] {
  const stocks = groups
    .flatMap(({ ingredients }, group) => ingredients.map((line) => ({ ...readFood(line), group })))
    .map(({ name, amount, group }, index): Stock => ({
      index,
      group,
      amount,
      name: name.toLowerCase(),
      left: 1,
    }));
  const findMentions = createMentionFinder(stocks.map(({ name }) => name));
  const fitting = ({ candidates }: Mention): Stock[] => candidates.flatMap((index) => stocks[index] ?? []);

  /** The groups that a step seems to be about: those of its unmistakable ingredients, and twice any that it names. */
  function groupVotes(mentions: Mention[], topic: string): number[] {
    const certain = mentions
      .map(fitting)
      .filter((found) => found.length === 1)
      .flat();
    const named = groups.flatMap(({ heading }, group) =>
      heading && topic.includes(heading.toLowerCase()) ? [group, group] : [],
    );
    return [...certain.filter((stock) => !isUsedUp(stock)).map(({ group }) => group), ...named];
  }

  return steps.map((step, stepIndex) => {
    const mentions = findMentions(step);
    const topic = [stepExtras[stepIndex]?.heading, /^for the [^,]+/i.exec(step)?.[0]].join(' ');
    const votes = groupVotes(mentions, topic.toLowerCase());
    const taken = new Map<number, number>();

    for (const mention of mentions) {
      const before = step.slice(Math.max(0, mention.start - 60), mention.start);
      for (const stock of choose(fitting(mention), votes, step, mention)) {
        const asked = readShare(before, step.slice(mention.end), stock.amount);
        const isAfterthought = taken.has(stock.index) && asked === 'all';
        if (isAfterthought || (isWater(stock.name) && PAN_WATER.test(before))) continue;
        const share = isUsedUp(stock) ? 0 : typeof asked === 'number' ? asked : stock.left;
        taken.set(stock.index, (taken.get(stock.index) ?? 0) + share);
        stock.left = asked === 'rest' ? 0 : stock.left - share;
      }
    }
    return [...taken].map(([index, share]): Need => ({
      index,
      share: share === 0 ? 'again' : share <= 1.001 ? Math.min(share, 1) : 'some',
    }));
  });
}
