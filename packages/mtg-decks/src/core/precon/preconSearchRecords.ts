import type { SearchRecord } from '@site/primitives/core';
import { cardsOf, type CardText, type Precon } from './precon';

const GROUP = 'Custom Precons';

/** The precon and each of its cards. `hrefOf` is given a card's id, or nothing for the precon itself. */
export function preconSearchRecords(
  precon: Precon<CardText>,
  hrefOf: (cardId?: string) => string,
): SearchRecord[] {
  return [
    { group: GROUP, title: precon.title, text: precon.description, href: hrefOf() },
    ...cardsOf(precon)
      .filter(({ frontId }) => !frontId)
      .map(({ id, name, type, rules, flavour }) => ({
        group: GROUP,
        title: name,
        context: precon.title,
        text: [type && `${type}.`, rules, flavour].join(' ').replace(/\s+/g, ' ').trim(),
        href: hrefOf(id),
      })),
  ];
}
