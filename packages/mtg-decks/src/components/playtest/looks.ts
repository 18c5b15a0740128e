import { styled } from 'styled-components';
import { PlainList } from '../controls';

/** The controls stand beside the battlefield, as on a desktop or a phone on its side. */
export const BROAD = '@container table (min-width: 540px)';
/** There is also room for a large card. */
export const SPACIOUS = '@container table (min-width: 540px) and (min-height: 520px)';

export const CHALK = '#f6f1e4';
export const GOLD = '#f2cf76';

/** A button that looks like what is in it. */
export const Bare = styled.button.attrs({ type: 'button' })`
  position: relative;
  display: block;
  width: 100%;
  min-width: 0;
  margin: 0;
  padding: 0;
  border: 0;
  border-radius: 6px;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
`;

export const Caption = styled.span`
  display: block;
  overflow: hidden;
  font-size: 12px;
  line-height: 20px;
  text-align: center;
  text-overflow: ellipsis;
  white-space: nowrap;
`;

export const CardChoices = styled(PlainList)`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(clamp(84px, 18vmin, 130px), 1fr));
  gap: 8px;
  margin: 12px 0;
`;

export const Choices = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(104px, 1fr));
  gap: 6px;
  margin-bottom: 12px;
  button {
    padding-inline: 6px;
  }
`;
