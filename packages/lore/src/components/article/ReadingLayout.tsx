import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Paper } from '../text/looks';
import { BESIDE, Contents, type ContentsItem } from './Contents';
import { Masthead } from './Masthead';

interface ReadingLayoutProps {
  title: string;
  description?: string;
  contents: ContentsItem[];
  children: ReactNode;
}

const Container = styled.div`
  container-type: inline-size;
`;

const Grid = styled.article`
  display: grid;
  grid-template: 'masthead' 'contents' 'text' / minmax(0, 49rem);
  align-items: start;
  justify-content: center;
  gap: 20px 28px;
  ${BESIDE} {
    grid-template: 'masthead masthead' 'text contents' / minmax(0, 49rem) 12.5rem;
    row-gap: 28px;
  }
  & > ${Paper} {
    grid-area: text;
  }
  @media print {
    display: block;
  }
`;

/** A title, a contents list and a sheet of long text. */
export function ReadingLayout({ title, description, contents, children }: ReadingLayoutProps): ReactElement {
  return (
    <Container>
      <Grid>
        <Masthead title={title} description={description} />
        {contents.length > 0 && <Contents items={contents} />}
        <Paper>{children}</Paper>
      </Grid>
    </Container>
  );
}
