import { Icon, Link, token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { allPagesOf, nameOfPage } from '../../core/book/bookPages';
import type { ArticleEntry, Reference } from '../../core/views';

const PIN = 'M12 21s7-6.2 7-11.5a7 7 0 0 0-14 0C5 14.8 12 21 12 21Zm0-9.5a2 2 0 1 0 0-4 2 2 0 0 0 0 4Z';
const BOOK = 'M12 6c-2-1.5-5-2-9-2v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2Zm0 0v14';

const Row = styled.div`
  display: flex;
  flex-wrap: wrap;
  column-gap: 20px;
  color: ${token('muted')};
  font-size: 14px;
  line-height: 26px;
  & > a {
    display: inline-flex;
    align-items: center;
    gap: 5px;
  }
  ul,
  li {
    display: inline;
    margin: 0;
    padding: 0;
  }
  li:not(:last-child)::after {
    content: ' · ' / '';
  }
  @media print {
    display: none;
  }
`;

function Mentions({ title, mentions }: { title: string; mentions: Reference[] }): ReactElement {
  const isRepeated = (mention: Reference): boolean =>
    mentions.some((other) => other !== mention && other.title === mention.title);
  return (
    <div>
      <i>Mentioned in</i>{' '}
      <ul aria-label={`Entries that mention ${title}`}>
        {mentions.map((mention) => (
          <li key={mention.href}>
            <Link href={mention.href} title={mention.context}>
              {mention.title}
              {isRepeated(mention) && mention.context && ` (${mention.context})`}
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The ways on from an entry: its pin, its page in each book and the entries that mention it. */
export function CrossReferences({ entry }: { entry: ArticleEntry }): ReactNode {
  const { title, mapHref, bookPage, mentions } = entry;
  if (!mapHref && !bookPage && mentions.length === 0) return null;
  return (
    <Row>
      {mapHref && (
        <Link href={mapHref} aria-label={`On the map: ${title}`}>
          <Icon path={PIN} />
          On the map
        </Link>
      )}
      {allPagesOf(bookPage).map((page) => (
        <Link key={page.href} href={page.href} aria-label={`${nameOfPage(page)}: ${title}`}>
          <Icon path={BOOK} />
          {nameOfPage(page)}
        </Link>
      ))}
      {mentions.length > 0 && <Mentions title={title} mentions={mentions} />}
    </Row>
  );
}
