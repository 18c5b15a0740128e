import { CardLink } from '../components/card/CardLink';
import { DeckViewer } from '../components/viewer/DeckViewer';
import { defineElement } from './defineElement';
import { textOf } from './textOf';

const GROUPINGS = ['type', 'manaValue', 'colour', 'category'] as const;
const HEADING_LEVELS = [2, 3, 4, 5, 6] as const;

// `all` stops whatever the page would hand down, but for custom properties, which carry the theme. Only an
// inline block stops an underline, but it would not break across printed pages.
const DECK_STYLE = `
:host { display: block; box-sizing: border-box; width: 100% }
:host > span { all: initial; display: block; isolation: isolate; direction: ltr; visibility: inherit }
@media screen { :host > span { display: inline-block; width: 100%; vertical-align: top } }`;

// A link is part of the page's own text, so it keeps that type, and that colour unless there is an accent.
const CARD_STYLE = ':host > span > a[href] { color: var(--site-accent, currentColor) }';

/** Defines `<mtg-deck>` and `<mtg-card>`. `elementSrc` is the address of the script, for "Embed this deck". */
export function defineElements(elementSrc?: string): void {
  defineElement({
    tag: 'mtg-deck',
    attributes: ['src', 'name', 'format', 'card', 'tab', 'group-by', 'cube', 'heading-level'],
    style: DECK_STYLE,
    render({ src, name, format, card, tab, 'group-by': groupBy, cube, 'heading-level': level }, element) {
      const grouping = GROUPINGS.find(
        (known) => known.toLowerCase() === groupBy?.replace('-', '').toLowerCase(),
      );
      return (
        <div lang="en">
          <DeckViewer
            key={JSON.stringify([src, grouping, cube])}
            {...(src ? { src } : { decklist: textOf(element) })}
            {...(grouping && { initialGrouping: grouping })}
            title={name}
            format={format?.toLowerCase()}
            primer={element.querySelector(':scope > [slot=primer]') && <slot name="primer" />}
            initialCard={card}
            initialTab={tab}
            isCube={cube !== undefined}
            headingLevel={HEADING_LEVELS.find((known) => known === Number(level))}
            elementSrc={elementSrc}
          />
        </div>
      );
    },
  });

  defineElement({
    tag: 'mtg-card',
    attributes: ['name', 'set', 'number'],
    style: CARD_STYLE,
    render({ name: given, set, number }, element) {
      const words = textOf(element).replace(/\s+/g, ' ');
      const name = given?.trim() || words;
      return (
        name && (
          <CardLink name={name} set={set} collectorNumber={number}>
            {words || name}
          </CardLink>
        )
      );
    },
  });
}
