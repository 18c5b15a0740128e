import { Icon, smallCapitals, token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { css, styled } from 'styled-components';
import type { CalloutNode } from '../../core/tree';

const CHEVRON = 'm6 9 6 6 6-6';

const box = css`
  margin: 1.5em 0;
  font-size: 0.95em;
  & > :last-child,
  & > div > :last-child {
    margin-bottom: 0;
  }
`;

const Aside = styled.div`
  ${box}
  padding: 0.9em 1.1em;
  border-block: 1px solid ${token('line')};
  background: ${token('tint')};
  &[data-kind='statblock'] {
    border-block: 3px solid ${token('accent')};
  }
  &[data-kind='read'],
  &[data-kind='quote'] {
    padding-block: 0.3em;
    border: 0;
    border-left: 3px solid ${token('accent')};
    background: none;
    font-style: italic;
  }
`;

const Title = styled.b`
  display: block;
  font: 600 1.1em/1.35 ${token('font-display')};
  ${Aside} > & {
    margin-bottom: 0.35em;
  }
`;

const Spoiler = styled.details`
  ${box}
  border: 1px dashed ${token('muted')};
  border-radius: 8px;
  &[open] {
    border-style: solid;
  }
  & > summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 1em;
    padding: 0.7em 1.1em;
    border-radius: 8px;
    list-style: none;
    cursor: pointer;
  }
  & > summary::-webkit-details-marker {
    display: none;
  }
  & > summary:hover {
    background: ${token('tint')};
  }
  &[open] > summary svg {
    rotate: 180deg;
  }
  & > summary small {
    ${smallCapitals}
  }
  & > div {
    padding: 0.3em 1.1em 1em;
  }
`;

export function Callout({ node, children }: { node: CalloutNode; children: ReactNode }): ReactElement {
  const title = node.title && <Title>{node.title}</Title>;
  if (node.kind === 'spoiler') {
    return (
      <Spoiler>
        <summary>
          <span>
            <small>Spoiler, for the game master</small> {title}
          </span>
          <Icon path={CHEVRON} />
        </summary>
        <div>{children}</div>
      </Spoiler>
    );
  }
  const isQuoted = node.kind === 'read' || node.kind === 'quote';
  return (
    <Aside data-kind={node.kind} {...(isQuoted ? { as: 'blockquote' } : { role: 'note' })}>
      {title}
      {children}
    </Aside>
  );
}
