import { counted } from '@site/primitives/core';
import { Fragment, useMemo, useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { DeckCard } from '../../core/analysis/deckCard';
import { countCards, onBoard } from '../../core/decklist/decklist';
import { CHECKED_FORMATS, COMMANDER, formatWithKey, type Format } from '../../core/formats';
import { gameChangersIn } from '../../core/legality/bracket';
import { judgeCards, type Verdict } from '../../core/legality/checkDeck';
import { namesOf } from '../../core/legality/finding';
import { Field, PlainList, Row } from '../controls';
import { Remark } from '../tools/parts';
import type { ToolProps } from '../tools/toolProps';
import { Heading } from '../viewer/Heading';
import { Badge, DeckCardLink, Folded, Points, type Tone } from './parts';

const MOST_UNFOLDED = 5;
const NEARLY_A_HUNDRED = 98;

const VERDICTS: Record<Verdict['status'], [Tone, string]> = {
  legal: ['good', 'Legal in'],
  illegal: ['bad', 'Not legal in'],
  unchecked: ['unknown', 'Partly checked for'],
};

const BRACKETS = {
  1: 'With no Game Changers, it may be in any bracket.',
  3: 'Brackets 1 and 2 allow no Game Changers, and bracket 3 allows three.',
  4: 'Only brackets 4 and 5 allow more than three Game Changers.',
};

const Ticks = styled(PlainList)`
  display: flex;
  flex-wrap: wrap;
  gap: 2px 16px;
  && {
    margin-top: 10px;
  }
  li::before {
    display: inline-block;
    width: 0.35em;
    height: 0.7em;
    margin: 0 0.5em 0.1em 0.2em;
    border: solid #3c8a45;
    border-width: 0 2px 2px 0;
    rotate: 45deg;
    content: '';
  }
`;

function looksLikeCommander(cards: DeckCard[]): boolean {
  const size = countCards(onBoard(cards, 'commander', 'main'));
  return onBoard(cards, 'commander').length > 0 && size >= NEARLY_A_HUNDRED;
}

function Lines({ lines }: { lines: string[] }): ReactElement {
  return (
    <Points>
      {lines.map((line) => (
        <li key={line}>{line}</li>
      ))}
    </Points>
  );
}

function Findings({ verdict: { status, problems, unchecked, passed } }: { verdict: Verdict }): ReactElement {
  const messages = problems.map(({ message }) => message);
  const more = messages.slice(MOST_UNFOLDED);
  return (
    <>
      {status === 'legal' && <Remark>Every card was checked, and no rule is broken.</Remark>}
      {messages.length > 0 && <Lines lines={messages.slice(0, MOST_UNFOLDED)} />}
      {more.length > 0 && (
        <Folded label={counted(more.length, 'more problem')}>
          <Lines lines={more} />
        </Folded>
      )}
      {passed.length > 0 && (
        <Ticks aria-label="Passed">
          {passed.map((rule) => (
            <li key={rule}>{rule}</li>
          ))}
        </Ticks>
      )}
      {unchecked.length > 0 && (
        <>
          <Remark>These are not checked, for want of card data: </Remark>
          <Remark as="div">
            <Lines lines={unchecked} />
          </Remark>
        </>
      )}
    </>
  );
}

function GameChangers({ cards, data }: ToolProps): ReactElement {
  const { found, unknown, lowestBracket } = gameChangersIn(cards);
  const isOpen = found.length === 0 && unknown.length > 0;
  const bracket =
    unknown.length > 0 ? `Bracket ${lowestBracket} at least` : `Lowest bracket: ${lowestBracket}`;
  return (
    <div>
      <Heading>Game Changers</Heading>
      <Row style={{ minHeight: 36, marginTop: 10 }}>
        <Badge data-tone="unknown">{isOpen ? 'Not checked' : bracket}</Badge>
        {found.length > 0 && (
          <span>
            {counted(found.length, 'Game Changer')}:{' '}
            {found.map((deckCard, index) => (
              <Fragment key={deckCard.key}>
                {index > 0 && ' · '}
                <DeckCardLink deckCard={deckCard} data={data} />
              </Fragment>
            ))}
          </span>
        )}
      </Row>
      {unknown.length > 0 && <Remark>The card data does not say for {namesOf(unknown)}.</Remark>}
      {!isOpen && (
        <Remark>
          {BRACKETS[lowestBracket]} Combos, extra turns, land denial and its owner’s intent can put a deck
          higher.
        </Remark>
      )}
    </div>
  );
}

/** The deck against its format, or any other that the visitor picks. */
export function Legality(props: ToolProps): ReactElement {
  const { cards, format: stated } = props;
  const [chosen, setChosen] = useState<string>();
  const own = stated ? formatWithKey(stated) : looksLikeCommander(cards) ? COMMANDER : undefined;
  const format = chosen ? formatWithKey(chosen) : own;
  const verdicts = useMemo(
    () => new Map<Format, Verdict>(CHECKED_FORMATS.map((one) => [one, judgeCards(cards, one)])),
    [cards],
  );
  const verdict = format && verdicts.get(format);
  const [tone, words] = VERDICTS[verdict?.status ?? 'unchecked'];
  const others = CHECKED_FORMATS.filter((one) => one !== format && verdicts.get(one)?.status === 'legal');

  return (
    <>
      <div>
        <Heading>Legality</Heading>
        <Row style={{ justifyContent: 'space-between', marginTop: 10 }}>
          <Badge data-tone={tone} role="status">
            {format ? `${words} ${format.name}` : 'Format not stated'}
          </Badge>
          <Field>
            Check against
            <select value={format?.legality ?? ''} onChange={({ target }) => setChosen(target.value)}>
              {!own && <option value="">Choose…</option>}
              {CHECKED_FORMATS.map(({ name, legality }) => (
                <option key={name} value={legality}>
                  {name}
                </option>
              ))}
            </select>
          </Field>
        </Row>
        {verdict && <Findings verdict={verdict} />}
        {others.length > 0 && (
          <Remark>
            It is {verdict?.status === 'legal' && 'also '}legal in {others.map(({ name }) => name).join(', ')}
            .
          </Remark>
        )}
      </div>
      {format === COMMANDER && <GameChangers {...props} />}
    </>
  );
}
