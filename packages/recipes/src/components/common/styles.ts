import { Button, Link, paperLook, token } from '@site/primitives';
import { css, styled } from 'styled-components';

/** Where a recipe has room for two columns. A sheet of paper always has. */
export const ROOMY = '@media print, (min-width: 720px)';

/** A phone on its side, or a zoomed window. */
export const SHALLOW = '@media (min-width: 600px) and (max-height: 500px)';

export const screenOnly = css`
  @media print {
    && {
      display: none;
    }
  }
`;

export const Card = styled.section`
  box-sizing: border-box;
  min-width: 0;
  padding: clamp(16px, 2.2vw, 28px);
  ${paperLook}
  overflow-wrap: break-word;
  h2 {
    margin: 0 0 0.6em;
    font: 600 1.45rem/1.2 ${token('font-display')};
  }
  @media print {
    padding: 0;
    background: none;
    box-shadow: none;
    h2 {
      margin-bottom: 0.3em;
      font-size: 13pt;
      break-after: avoid;
    }
  }
`;

export const leafGreen = css`
  background: #dcebcf;
  color: #2b5218;
`;

export const SubHeading = styled.h3`
  margin: 1.2em 0 0.25em;
  color: ${token('accent')};
  font: 600 1.08em/1.25 ${token('font-display')};
  break-after: avoid;
  @media print {
    margin-top: 0.6em;
  }
`;

export const Hint = styled.p`
  margin: 0;
  color: ${token('muted')};
  font-size: 14px;
`;

export const PlainList = styled.ul.attrs({ role: 'list' })`
  margin: 0;
  padding: 0;
  list-style: none;
`;

export const Toolbar = styled.div`
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 8px;
  ${screenOnly}
`;

export const IconButton = styled(Button)`
  flex: none;
  min-width: 36px;
  padding: 0;
  @media (pointer: coarse) {
    min-width: 44px;
  }
`;

export const BackLink = styled(Link)`
  display: inline-flex;
  align-items: center;
  gap: 2px;
  min-height: 36px;
  color: ${token('accent')};
  font-weight: 600;
  &:not(:hover) {
    text-decoration: none;
  }
  ${screenOnly}
`;
