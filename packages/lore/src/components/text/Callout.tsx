import { Icon, smallCapitals, token } from '@site/primitives';
import type { CSSProperties, ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { CALLOUT_LOOKS } from '../../core/calloutLooks';
import type { CalloutNode } from '../../core/tree';
import { InlineText } from './InlineText';
import { toTheSide } from './looks';

const CHEVRON = 'm6 9 6 6 6-6';

const LABELS = { spoiler: 'Spoiler, for the game master', private: 'Private: this is never published' };

const Box = styled.div`
  display: flow-root;
  margin: 1.5em 0;
  padding: 0.9em 1.1em;
  border-block: 1px solid ${token('line')};
  background: ${token('tint')};
  font-size: 0.95em;
  ${toTheSide}
  &[data-side] {
    font-size: 0.88em;
  }
  && > :last-child:not(summary) {
    margin-bottom: 0;
  }
  &[data-look] {
    border: 0;
    border-left: 3px solid var(--look);
    border-radius: 0 8px 8px 0;
    background: color-mix(in srgb, var(--look) 8%, ${token('paper')});
  }
  &[data-kind='statblock'] {
    clear: both;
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
  &[data-kind='spoiler'] {
    border: 1px dashed ${token('muted')};
    border-radius: 8px;
    background: none;
  }
  &[data-kind='spoiler'][open] {
    border-style: solid;
  }
  &[data-kind='private'] {
    border: 2px dashed ${token('danger')};
    border-radius: 8px;
    background: color-mix(in srgb, ${token('danger')} 6%, ${token('paper')});
  }
  details& {
    padding-top: 0.7em;
  }
  details&:not([open]) {
    padding-bottom: 0.7em;
  }
`;

const Head = styled.div`
  display: flex;
  align-items: center;
  gap: 0.55em;
  margin-bottom: 0.35em;
  & > span {
    flex: 1;
    min-width: 0;
  }
  & > span > b {
    display: block;
    font: 600 1.1em/1.35 ${token('font-display')};
  }
  & > span > small {
    ${smallCapitals}
  }
  [data-look] > & {
    /* Towards the ink, so that it can be read on paper of any colour. */
    color: color-mix(in srgb, var(--look) 70%, ${token('ink')});
  }
  [data-kind='private'] > & > span > small {
    color: ${token('danger')};
  }
  summary& {
    margin: -0.7em -1.1em;
    padding: 0.7em 1.1em;
    border-radius: 8px;
    list-style: none;
    cursor: pointer;
  }
  summary&::-webkit-details-marker {
    display: none;
  }
  summary&:hover {
    background: color-mix(in srgb, ${token('ink')} 5%, transparent);
  }
  [open] > summary& {
    margin-bottom: 0.3em;
  }
  [open] > summary& > svg:last-child {
    rotate: 180deg;
  }
`;

export function Callout({ node, children }: { node: CalloutNode; children: ReactNode }): ReactElement {
  const { kind, look, title, titleRun, side } = node;
  const fold = kind === 'spoiler' ? 'closed' : node.blocks.length > 0 && node.fold;
  const label = (kind === 'spoiler' || kind === 'private') && LABELS[kind];
  const isQuoted = kind === 'read' || kind === 'quote';
  const element = fold
    ? { as: 'details', open: fold === 'open' }
    : isQuoted
      ? { as: 'blockquote' }
      : { role: 'note' };
  const style = look && ({ '--look': CALLOUT_LOOKS[look].colour } as CSSProperties);
  const hasTitle = Boolean(title || titleRun);
  return (
    <Box data-kind={kind} data-look={look} data-side={side} style={style} {...element}>
      {(label || hasTitle) && (
        <Head as={fold ? 'summary' : 'div'}>
          {look && <Icon path={CALLOUT_LOOKS[look].icon} />}
          <span>
            {label && <small>{label}</small>}{' '}
            {hasTitle && <b>{titleRun ? <InlineText run={titleRun} /> : title}</b>}
          </span>
          {fold && <Icon path={CHEVRON} />}
        </Head>
      )}
      {children}
    </Box>
  );
}
