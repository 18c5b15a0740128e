import { token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { PlainList } from '../controls';

export interface Column {
  label: string;
  value: string;
  /** Its height, from 0 to 1. */
  share: number;
  /** The whole column in words. */
  description: string;
  isFaint?: boolean;
}

const Chart = styled(PlainList)`
  display: flex;
  align-items: end;
  gap: clamp(3px, 0.7cqw, 10px);
  height: 190px;
  font-variant-numeric: tabular-nums;
  text-align: center;
  li {
    flex: 1;
    min-width: 0;
  }
  b {
    font-size: min(1em, 3.4cqw);
    font-weight: 600;
  }
`;

const Pillar = styled.div`
  min-height: 1px;
  margin: 2px 0 4px;
  border-radius: 5px 5px 0 0;
  background: ${token('accent')};
  forced-color-adjust: none;
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;
  &[data-faint='true'] {
    opacity: 0.55;
  }
`;

/** A column chart that reads as a list. */
export function Columns({ label, columns }: { label: string; columns: Column[] }): ReactElement {
  return (
    <Chart aria-label={label}>
      {columns.map(({ label: foot, value, share, description, isFaint }) => (
        <li key={foot}>
          <div role="img" aria-label={description}>
            <b>{value}</b>
            <Pillar data-faint={isFaint} style={{ height: Math.round(share * 136) }} />
            {foot}
          </div>
        </li>
      ))}
    </Chart>
  );
}
