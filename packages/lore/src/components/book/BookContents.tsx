import { buttonLook, Link, LinkProvider, PageTitle, token, type LinkComponent } from '@site/primitives';
import type { PictureSource } from '@site/primitives/core';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { BookChapter, Counted, Reference } from '../../core/views';
import { bareList, GroupTitle } from '../finding/looks';
import { BookCover } from './BookCover';
import { ChapterList } from './ChapterList';

export interface BookContentsProps {
  title: string;
  subtitle?: string;
  cover?: PictureSource;
  /** The colour of a cover that has no picture. */
  accent: string;
  chapters: BookChapter[];
  /** The first page. */
  startHref?: string;
  /** The PDF in a reader, and as a file. */
  readerHref: string;
  pdfHref: string;
  /** The sheet that goes with it. */
  sheet?: Reference;
  /** The ways to list its entries by their facts: each chapter's, and last, all of them. */
  lists?: Counted[];
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const Page = styled.article`
  container-type: inline-size;
  max-width: 52rem;
  margin: 0 auto;
  font: 15px/1.4 ${token('font-body')};
  section {
    margin-top: 28px;
  }
`;

const Header = styled.header`
  display: grid;
  grid-template-columns: clamp(84px, 22cqi, 170px) minmax(0, 1fr);
  align-items: center;
  gap: 18px clamp(16px, 4cqi, 36px);
  h1 {
    margin-bottom: 0.2em;
  }
  p {
    margin: 0;
    color: ${token('muted')};
    font: italic clamp(16px, 14px + 0.7cqi, 20px) / 1.4 ${token('font-body')};
  }
  ul {
    grid-column: 1 / -1;
  }
  @container (max-width: 480px) {
    li {
      display: grid;
      flex: 1 0 40%;
    }
  }
  @container (min-width: 600px) {
    & > :first-child {
      grid-row: span 2;
    }
    hgroup {
      align-self: end;
    }
    ul {
      grid-column: 2;
      align-self: start;
    }
  }
`;

const Buttons = styled.ul`
  ${bareList}
  display: flex;
  flex-wrap: wrap;
  gap: 8px;
  small {
    color: ${token('muted')};
    font-weight: 400;
  }
  @media print {
    display: none;
  }
`;

const Way = styled.a`
  ${buttonLook}
`;

/** The front of a book's web edition: its cover, its contents and the ways to its PDF. */
export function BookContents(props: BookContentsProps): ReactElement {
  const { title, subtitle, cover, accent, chapters, startHref, readerHref, pdfHref, sheet, lists } = props;
  return (
    <LinkProvider linkComponent={props.linkComponent}>
      <Page>
        <Header>
          <BookCover title={title} picture={cover} accent={accent} />
          <hgroup>
            <PageTitle>{title}</PageTitle>
            {subtitle && <p>{subtitle}</p>}
          </hgroup>
          <Buttons>
            {startHref && (
              <li>
                <Way as={Link} href={startHref} data-variant="solid">
                  Start reading
                </Way>
              </li>
            )}
            {lists && (
              <li>
                <Way as={Link} href={lists.at(-1)?.href ?? ''}>
                  Look up
                </Way>
              </li>
            )}
            {sheet && (
              <li>
                <Way as={Link} href={sheet.href}>
                  {sheet.title}
                </Way>
              </li>
            )}
            {readerHref !== pdfHref && (
              <li>
                <Way as={Link} href={readerHref}>
                  View the PDF
                </Way>
              </li>
            )}
            <li>
              <Way href={pdfHref} download>
                Download
              </Way>
            </li>
          </Buttons>
        </Header>
        <section>
          <GroupTitle>Contents</GroupTitle>
          <ChapterList chapters={chapters} />
        </section>
        {lists && (
          <section>
            <GroupTitle>Look up by facts</GroupTitle>
            <Buttons>
              {lists.map(({ title, href, count }) => (
                <li key={href}>
                  <Way as={Link} href={href}>
                    {title} <small>{count}</small>
                  </Way>
                </li>
              ))}
            </Buttons>
          </section>
        )}
      </Page>
    </LinkProvider>
  );
}
