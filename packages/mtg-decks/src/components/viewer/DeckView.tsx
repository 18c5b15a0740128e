import { token } from '@site/primitives';
import { Suspense, useId, useMemo, useState, type ReactElement, type ReactNode, type Ref } from 'react';
import { styled } from 'styled-components';
import { toDeckCards } from '../../core/analysis/deckCard';
import type { Decklist } from '../../core/decklist/decklist';
import { inOrderOfNeed } from '../../lookup/inOrderOfNeed';
import { useCards, type CardDataProps } from '../../lookup/useCards';
import { rootLook, Row } from '../controls';
import { FanContentNotice } from '../FanContentNotice';
import { FAILURE_HEIGHT, LoadingNotice, LookUpNotice } from '../LookUpNotice';
import { Notice } from '../Notice';
import type { Tool } from '../tools';
import { CardsPanel, type CardsPanelOptions } from './CardsPanel';
import { DeckSummary } from './DeckSummary';
import { HeadingLevel } from './Heading';
import { ListProblems } from './ListProblems';
import { Tabs } from './Tabs';
import { ToolPanel } from './ToolPanel';

export interface DeckViewOptions extends CardDataProps, CardsPanelOptions {
  /** Names a downloaded list. @default the list's own title */
  title?: string;
  /** The level of the viewer's headings, to fit your page's outline. @default 3 */
  headingLevel?: 2 | 3 | 4 | 5 | 6;
  /** The list is a pool to draft from: it starts grouped by colour, and has no playtest or odds. @default false */
  isCube?: boolean;
  /** Scryfall's key for the format to check it against, such as `pauper`. @default Commander, if it plainly is */
  format?: string;
  /** A guide to the deck. It has its own tab, and follows the list when scripts are off. */
  primer?: ReactNode;
  /** The address of the script that defines `<mtg-deck>`. With it, Export offers "Embed this deck". */
  elementSrc?: string;
  /** The label of the tab to open first. @default 'Cards' */
  initialTab?: string;
  /** Is told the label of a tab that is opened. It may become `initialTab`. */
  onTabChange?: (tab: string) => void;
}

interface DeckViewProps extends DeckViewOptions {
  deck: Decklist;
  shownRef?: Ref<HTMLButtonElement>;
}

const Root = styled.div`
  ${rootLook}
  container: deck / inline-size;
  &:has(> .failure) {
    --deck-sticky-bottom: ${FAILURE_HEIGHT};
  }
`;

const TopBar = styled(Row)`
  margin-bottom: clamp(8px, 1.5cqw, 12px);
  gap: 0 32px;
  border-bottom: 1px solid ${token('line')};
  flex-wrap: wrap-reverse;
`;

const Facts = styled(Row)`
  flex: 1 1 350px;
  justify-content: space-between;
  gap: 0 8px;
  min-height: 28px;
`;

/** A parsed deck, with its tabs. It is apart from `DeckViewer` so that a host may parse at build time. */
export function DeckView(props: DeckViewProps): ReactElement {
  const {
    deck,
    title = deck.title,
    headingLevel = 3,
    isCube,
    format = deck.format,
    primer,
    elementSrc,
    initialTab,
    onTabChange,
    cards: supplied,
    source,
    cache,
    ...panelProps
  } = props;
  const data = { cards: supplied, source, cache };
  const { initialCard } = panelProps;
  const requests = useMemo(() => inOrderOfNeed(deck.entries, initialCard), [deck.entries, initialCard]);
  const lookUp = useCards(requests, data);
  const cards = useMemo(() => toDeckCards(deck.entries, lookUp.cardFor), [deck.entries, lookUp.cardFor]);
  const [choice, setChoice] = useState({ initialTab, tab: initialTab });
  if (choice.initialTab !== initialTab) setChoice({ initialTab, tab: initialTab });
  const panelId = useId();

  const problems = <ListProblems problems={deck.problems} unknown={lookUp.unknown} />;
  if (cards.length === 0) {
    return <Root>{deck.problems.length > 0 ? problems : <Notice>This list has no cards.</Notice>}</Root>;
  }

  const hasTokens = cards.some(({ card }) => card.tokens?.length);
  const tabs: (Tool | 'Cards' | 'Primer')[] = [
    'Cards',
    ...(primer ? (['Primer'] as const) : []),
    'Statistics',
    ...(isCube ? [] : (['Playtest'] as const)),
    ...(hasTokens ? (['Tokens'] as const) : []),
    'Export',
  ];
  const tab = tabs.find((label) => label === choice.tab) ?? 'Cards';

  function setTab(label: string): void {
    setChoice({ initialTab, tab: label });
    onTabChange?.(label);
  }

  return (
    <Root>
      <HeadingLevel.Provider value={headingLevel}>
        <TopBar>
          <Tabs tabs={tabs} selected={tab} panelId={panelId} onSelect={setTab} />
          <Facts>
            <DeckSummary cards={cards} />
            <LoadingNotice lookUp={lookUp} />
          </Facts>
        </TopBar>
        {problems}
        <div id={panelId} role="tabpanel" aria-label={tab}>
          {/* Hidden and not removed, so that its filter and shown card are there on return. */}
          <div hidden={tab !== 'Cards'}>
            <CardsPanel cards={cards} initialGrouping={isCube ? 'colour' : undefined} {...panelProps} />
          </div>
          {tab === 'Primer' && <Suspense fallback={<Notice>Loading…</Notice>}>{primer}</Suspense>}
          {/* A server renders what is in here and a browser does not, so its code is not downloaded. */}
          {primer && <noscript>{primer}</noscript>}
          {tab !== 'Cards' && tab !== 'Primer' && (
            <ToolPanel
              tool={tab}
              cards={cards}
              title={title}
              format={format}
              data={data}
              isCube={isCube}
              elementSrc={elementSrc}
            />
          )}
        </div>
        <LookUpNotice lookUp={lookUp} />
        <FanContentNotice subject="This deck viewer" />
      </HeadingLevel.Provider>
    </Root>
  );
}
