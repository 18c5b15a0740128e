import { readNumber } from '../amounts/numbers';
import type { Claim } from './claims';
import type { Mention } from './mentions';
import { topicWords, type Method, type Reference } from './resolveMentions';

/** "The remaining sauce ingredients", "all the ingredients for the dough", "the first 4 ingredients" */
const GROUP =
  /(?:\b(all|remaining|rest|other|first \w+) )?(?:of )?(?:the |your )?(?:\b(remaining|other) )?(?:\b(?!the |your |all |together )([\w-]+) )?\bingredients\b(?: (?:for|in|of) (?:the )?([\w-]+))?/gi;
/** "Gather the ingredients" uses none of them. */
const USING =
  /\b(?:add|beat|blend|blitz|combine|knead|mix|place|pour|pur[eé]e|put|shake|sift|stir|tip|toss|whisk)\b[^.,;(]*$/i;
const EXCEPTION = /^[^.;]*?\b(?:except|excluding|but|apart from|other than|save|minus)\b([^.;)]*)/i;
/** What "all the ingredients" does not mean. */
const ON_THE_SIDE = /\b(?:serv(?:e|ing)|garnish|topping|optional|spray|(?:fry|greas|dust)ing)/i;

/** The ingredients under the one heading that has the word. */
function underHeading({ ingredients }: Method, word = ''): number[] {
  const [topic = ''] = topicWords(word);
  const fits = ingredients.filter(({ heading }) => topicWords(heading).includes(topic));
  const isOne = new Set(fits.map(({ heading }) => heading)).size === 1;
  return isOne ? fits.map((each) => ingredients.indexOf(each)) : [];
}

/** Everything but what goes on the side, unless the dish has several parts. */
function wholeDish({ ingredients }: Method): number[] {
  const main = ingredients.filter(({ line, heading = '' }) => !ON_THE_SIDE.test(`${heading} ${line}`));
  const isOne = new Set(main.map(({ heading }) => heading)).size === 1;
  return isOne ? main.map((each) => ingredients.indexOf(each)) : [];
}

/** A reference to each ingredient that a step takes as one of a group. `named` are the references by name. */
export function findGroupReferences(
  method: Method,
  named: Reference[],
  findMentions: (text: string) => Mention[],
): Reference[] {
  const found: Reference[] = [];
  method.steps.forEach((text, step) => {
    if (!text.includes('ngredients')) return;
    for (const { 0: words, 1: lead = '', 2: rest, 3: kind, 4: purpose, index: start } of text.matchAll(
      GROUP,
    )) {
      const end = start + words.length;
      if (!USING.test(text.slice(0, end)) || /^ (?:are|will|have)\b/.test(text.slice(end))) continue;
      const isRest = !!rest || /^(?:remaining|rest|other)$/i.test(lead);
      const count = /^first (\d+|t\w+|f\w+|six|seven|eight|nine)$/i.exec(lead)?.[1];
      const part = [kind, purpose].map((word) => underHeading(method, word)).find(({ length }) => length > 0);
      // With no such heading, "the dry ingredients" would be a guess.
      const isWhole = (!kind || USING.test(kind)) && !/ingredients for/i.test(words);
      const members = count
        ? [...method.ingredients.keys()].slice(0, readNumber(count).value)
        : (part ?? (isWhole && (isRest || /all/i.test(lead) || step === 0) ? wholeDish(method) : []));

      const exception = EXCEPTION.exec(text.slice(end))?.[1];
      const leftOut = findMentions(exception ?? '').flatMap(({ candidates }) => candidates);
      for (const index of members) {
        const has = ({ candidates }: Reference): boolean => candidates.includes(index);
        const isNamed = named.some(has);
        if (leftOut.includes(index) || found.some(has) || (isRest && isNamed)) continue;
        const isSure =
          !isRest && exception === undefined && !named.some((one) => has(one) && one.step > step);
        const isBack = !part && named.some((one) => has(one) && one.step < step);
        const claim: Claim =
          isSure && !isBack ? { kind: 'plain', hasArticle: true } : { kind: isSure ? 'again' : 'some' };
        found.push({ step, start, end, noun: words, candidates: [index], claim });
      }
    }
  });
  return found;
}
