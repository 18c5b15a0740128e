import { smallCapitals, token } from '@site/primitives';
import { css, styled } from 'styled-components';

export const FOLDER_ICON = 'M3 7a2 2 0 0 1 2-2h4l2 2.5h8a2 2 0 0 1 2 2V17a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2Z';

export const bareList = css`
  margin: 0;
  padding: 0;
  list-style: none;
`;

export const quietLink = css`
  text-underline-offset: 0.2em;
  &:not(:hover) {
    text-decoration: none;
  }
`;

/** The name of a group of links. */
export const GroupTitle = styled.h2`
  ${smallCapitals}
  margin: 0 0 10px;
  color: ${token('muted')};
`;
