import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Whereabouts } from '../../core/views';
import { BookTurns } from '../book/BookTurns';
import { FolderTree } from '../finding/FolderTree';
import { Paper } from '../text/looks';
import { BESIDE, Contents, type ContentsItem } from './Contents';
import { Masthead, type MastheadProps } from './Masthead';

interface ReadingLayoutProps extends Omit<MastheadProps, 'trail' | 'lookUp' | 'sheet'> {
  contents: ContentsItem[];
  whereabouts?: Whereabouts;
  /** The text. */
  children?: ReactNode;
  /** What follows the text, off its sheet. */
  after?: ReactNode;
}

const Container = styled.div`
  container-type: inline-size;
`;

const Grid = styled.article`
  display: grid;
  grid-template-columns: minmax(0, 49rem);
  align-items: start;
  justify-content: center;
  gap: 20px 28px;
  ${BESIDE} {
    grid-template-columns: minmax(0, 49rem) 12.5rem;
    row-gap: 28px;
    & > header,
    &[data-wide='true'] > div {
      grid-column: 1 / -1;
    }
  }
  @media print {
    display: block;
  }
`;

const Body = styled.div`
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 20px;
  @media print {
    display: block;
  }
`;

/** Beside the text where there is room. Elsewhere the contents come before the text, and the tree after it. */
const Margin = styled.div`
  display: contents;
  & > nav[data-tree] {
    order: 1;
  }
  ${BESIDE} {
    position: sticky;
    top: calc(var(--site-sticky-top, 0px) + 16px);
    display: flex;
    grid-area: 2 / 2;
    flex-direction: column;
    gap: 22px;
    max-height: calc(100vh - var(--site-sticky-top, 0px) - 32px);
    & > nav {
      min-height: 0;
    }
  }
`;

/** A title, a contents list, a sheet of long text and the ways on from it. */
export function ReadingLayout(props: ReadingLayoutProps): ReactElement {
  const { contents, whereabouts, children, after, ...heading } = props;
  const hasMargin = contents.length > 0 || whereabouts?.tree;
  const turns = <BookTurns places={whereabouts?.books} />;
  return (
    <Container>
      <Grid data-wide={!children && !hasMargin}>
        <Masthead
          {...heading}
          trail={whereabouts?.trail}
          lookUp={whereabouts?.books?.[0]?.lookUp}
          sheet={whereabouts?.books?.find(({ sheet }) => sheet)?.sheet}
        />
        {hasMargin && (
          <Margin>
            {contents.length > 0 && <Contents items={contents} />}
            {whereabouts?.tree && <FolderTree tree={whereabouts.tree} />}
          </Margin>
        )}
        <Body>
          {children && <Paper>{children}</Paper>}
          {children && turns}
          {after}
          {!children && turns}
        </Body>
      </Grid>
    </Container>
  );
}
