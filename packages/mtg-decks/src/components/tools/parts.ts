import { token } from '@site/primitives';
import { styled } from 'styled-components';
import { PlainList } from '../controls';

export const Remark = styled.p`
  margin: 8px 0;
  color: ${token('muted')};
`;

/** Seven cards across where there is room, as a hand is held. */
export const CardTable = styled(PlainList)`
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(max(100px, (100% - 61px) / 7), 1fr));
  gap: 10px;
  margin-top: 12px;
`;

/** A bar whose length is its `--share`, from 0 to 1. */
export const Bar = styled.span`
  display: block;
  width: calc(var(--share) * 100%);
  height: 12px;
  border-radius: 0 4px 4px 0;
  background: var(--tone, ${token('accent')});
  box-shadow: inset 0 0 0 1px rgb(0 0 0 / 0.25);
  forced-color-adjust: none;
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;
`;

export const Figures = styled.table`
  width: 100%;
  border-collapse: collapse;
  font: inherit;
  font-variant-numeric: tabular-nums;
  th,
  td {
    padding: 5px 10px 5px 0;
    font-weight: 400;
    text-align: left;
  }
  thead th {
    color: ${token('muted')};
  }
  tbody th {
    width: 1%;
    white-space: nowrap;
  }
`;
