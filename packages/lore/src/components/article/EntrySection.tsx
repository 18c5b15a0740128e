import { Picture, token } from '@site/primitives';
import { useContext, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { plainText } from '../../core/plainText';
import type { ArticleEntry } from '../../core/views';
import { BlockText } from '../text/BlockText';
import { lookUp, LookupsContext } from '../text/lookups';
import { CrossReferences } from './CrossReferences';
import { LinkedHeading } from './LinkedHeading';

const Section = styled.section`
  & + & {
    margin-top: 1.6em;
  }
  & + &[data-depth='2'] {
    margin-top: 3em;
  }
  & + &[data-depth='3'] {
    padding-top: 1.6em;
    border-top: 1px solid ${token('line')};
  }
  /* A section with no text of its own ends in a rule already. */
  &[data-depth='2']:has(> :only-child) + &[data-depth='3'] {
    padding-top: 0;
    border-top: 0;
  }
  &[data-drop-cap='true'] > p:first-child::first-letter {
    float: left;
    padding: 0.06em 0.1em 0 0;
    color: ${token('accent')};
    font: 600 3.5em/0.85 ${token('font-display')};
  }
  &[data-drop-cap='true'] > p:first-child + * {
    clear: left;
  }
`;

const Head = styled.div`
  display: flex;
  align-items: center;
  gap: 0.9em;
  margin-bottom: 0.8em;
  picture {
    flex: none;
  }
  img {
    display: block;
    width: 4.2em;
    height: 4.2em;
    object-fit: contain;
  }
  /* Leaves the whole emblem in view when a link lands here. */
  picture + [id] {
    scroll-margin-top: 24px;
  }
`;

/** Fewer letters than this may not fill the two lines beside a drop cap. */
const DROP_CAP_LETTERS = 80;

function hasDropCap({ depth, blocks: [first] }: ArticleEntry): boolean {
  return depth === 1 && first?.type === 'paragraph' && plainText(first.children).length >= DROP_CAP_LETTERS;
}

export function EntrySection({ entry }: { entry: ArticleEntry }): ReactElement {
  const { pictures } = useContext(LookupsContext);
  const emblem = entry.emblem && lookUp(pictures, entry.emblem.path);
  return (
    <Section data-depth={entry.depth} data-drop-cap={hasDropCap(entry) || undefined}>
      {entry.depth > 1 && (
        <Head>
          {emblem && <Picture picture={emblem} alt={entry.emblem?.alt ?? ''} sizes="76px" />}
          <LinkedHeading id={entry.id} depth={entry.depth} title={entry.title} />
        </Head>
      )}
      <BlockText blocks={entry.blocks} />
      <CrossReferences entry={entry} />
    </Section>
  );
}
