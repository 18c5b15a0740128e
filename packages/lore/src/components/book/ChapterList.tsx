import { Link, paperLook, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { BookChapter } from '../../core/views';
import { bareList, quietLink } from '../finding/looks';

const Chapters = styled.ol`
  ${bareList}
  ${paperLook}
  padding: 6px clamp(16px, 4cqi, 40px);
  color: ${token('muted')};
  overflow-wrap: anywhere;
  & > li {
    display: grid;
    grid-template-columns: minmax(1.5rem, auto) minmax(0, 1fr) auto;
    align-items: baseline;
    column-gap: 10px;
    padding: 16px 0;
  }
  & > li + li {
    border-top: 1px solid ${token('line')};
  }
  h3 {
    margin: 0;
    color: ${token('accent')};
    font: 600 20px/1.3 ${token('font-display')};
  }
  a {
    color: inherit;
  }
  h3 a {
    ${quietLink}
  }
  li > a {
    display: inline-block;
    padding: 3px 0;
    text-decoration: underline dotted ${token('muted')};
    text-underline-offset: 0.2em;
  }
  p,
  ul {
    grid-column: 2 / -1;
    margin: 2px 0 0;
  }
  p {
    font-style: italic;
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: 16px;
    padding: 0;
    color: ${token('ink')};
    list-style: none;
  }
`;

/** A book's chapters, each with its sections and its page in the PDF. */
export function ChapterList({ chapters }: { chapters: BookChapter[] }): ReactElement {
  return (
    <Chapters>
      {chapters.map(({ title, href, number, description, sections, bookPage }, position) => (
        <li key={position}>
          <span>{number}</span>
          <h3>{href ? <Link href={href}>{title}</Link> : title}</h3>
          {bookPage?.page && (
            <Link href={bookPage.href} aria-label={`PDF p. ${bookPage.page}: ${title}`}>
              {`PDF p. ${bookPage.page}`}
            </Link>
          )}
          {description && <p>{description}</p>}
          {sections.length > 0 && (
            <ul>
              {sections.map((section) => (
                <li key={section.href}>
                  <Link href={section.href}>{section.title}</Link>
                </li>
              ))}
            </ul>
          )}
        </li>
      ))}
    </Chapters>
  );
}
