import { token } from '@site/primitives';
import type { CSSProperties, ReactElement } from 'react';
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
    font-size: clamp(12px, 1.6cqw, 1em);
    font-weight: 600;
    white-space: nowrap;
  }
  /* Figures keep their size on a phone, where the long ones would not fit side by side. So they lie down. */
  @container deck (max-width: 460px) {
    &[data-long='true'] {
      display: grid;
      height: auto;
      margin-top: 8px;
      div[role] {
        display: flex;
        flex-direction: row-reverse;
        justify-content: left;
        gap: 8px;
      }
      div div {
        width: var(--length);
        height: 14px;
        border-radius: 0 5px 5px 0;
      }
      span {
        width: 2em;
        text-align: left;
      }
    }
  }
`;

const Pillar = styled.div`
  height: var(--length);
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
    <Chart aria-label={label} data-long={columns.some(({ value }) => value.length > 3)}>
      {columns.map(({ label: foot, value, share, description, isFaint }) => (
        <li key={foot}>
          <div role="img" aria-label={description}>
            <b>{value}</b>
            <Pillar
              data-faint={isFaint}
              style={{ '--length': `${Math.round(share * 136)}px` } as CSSProperties}
            />
            <span>{foot}</span>
          </div>
        </li>
      ))}
    </Chart>
  );
}
