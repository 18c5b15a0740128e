import { styled } from 'styled-components';

/** A page's title, with a link at the far end. */
export const TitleRow = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 8px 16px;
  margin-bottom: 18px;
  && h1 {
    margin: 0;
  }
`;
