import { smallCapitals, token } from '@site/primitives';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import type { TextRun } from '../../core/search/highlight';
import type { SearchGroup, SearchResult } from '../../core/search/searchIndex';

/** A row of the list: a result, its alternative, or the offer of more from its group. */
export interface Choice {
  id: string;
  group: SearchGroup;
  result?: SearchResult;
  /** The row leads to the result's other form, which has this label. */
  alternative?: string;
}

interface Props {
  id: string;
  choices: Choice[];
  active: Choice | undefined;
  onPoint: (choice: Choice) => void;
  onChoose: (choice: Choice) => void;
}

const GroupName = styled.div`
  margin: 14px 12px 4px;
  ${smallCapitals}
  color: ${token('accent')};
`;

const Row = styled.a`
  display: block;
  padding: 8px 12px;
  border-radius: 8px;
  color: ${token('muted')};
  font-size: 14px;
  overflow-wrap: anywhere;
  scroll-margin: 110px 0 12px;
  text-decoration: none;
  cursor: pointer;
  &[aria-selected='true'] {
    background: ${token('tint')};
    box-shadow: inset 3px 0 ${token('accent')};
    outline: 2px solid transparent;
  }
  &[data-alternative] {
    width: fit-content;
    margin: -4px 0 4px;
    padding-block: 5px;
    color: ${token('accent')};
    font-size: 13px;
    @media (pointer: coarse) {
      padding-block: 9px;
    }
    &::before {
      content: '↳ ' / '';
    }
  }
  strong {
    margin-right: 6px;
    color: ${token('ink')};
    font-size: 16px;
    font-weight: 600;
  }
  span {
    display: block;
  }
  mark {
    border-radius: 3px;
    background: #fbe39a;
    color: ${token('ink')};
  }
`;

function marked(runs: TextRun[]): ReactElement[] {
  return runs.map(({ text, isMatch }, index) => (
    <Fragment key={index}>{isMatch ? <mark>{text}</mark> : text}</Fragment>
  ));
}

function wordsOf({ group, result }: Choice): ReactNode {
  if (!result) return `Show more (${group.total - group.results.length})`;
  return (
    <>
      <strong>{marked(result.title)}</strong> <em>{result.context}</em> <span>{marked(result.excerpt)}</span>
    </>
  );
}

export function SearchResults({ id, choices, active, onPoint, onChoose }: Props): ReactElement {
  function row(choice: Choice): ReactElement {
    const { result, alternative } = choice;
    return (
      <Row
        key={choice.id}
        id={choice.id}
        role="option"
        aria-selected={choice === active}
        href={result?.href ?? '#'}
        aria-label={alternative && `${alternative}: ${result?.title.map(({ text }) => text).join('')}`}
        data-alternative={alternative}
        tabIndex={-1}
        onPointerMove={() => onPoint(choice)}
        onClick={(event) => {
          const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey;
          if (result && opensElsewhere) return;
          event.preventDefault();
          onChoose(choice);
        }}
      >
        {alternative ?? wordsOf(choice)}
      </Row>
    );
  }

  return (
    <div id={id} role="listbox" aria-label="Results">
      {[...new Set(choices.map(({ group }) => group))].map((group) => (
        <div key={group.name} role="group" aria-label={group.name}>
          <GroupName aria-hidden>{group.name}</GroupName>
          {choices.filter((choice) => choice.group === group).map(row)}
        </div>
      ))}
    </div>
  );
}
