import { smallCapitals, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Fact } from '../../core/tree';
import { InlineText } from './InlineText';

const Facts = styled.dl`
  display: grid;
  grid-template-columns: fit-content(38%) minmax(0, 1fr);
  align-items: baseline;
  gap: 0.35em 1.1em;
  margin: 0 0 1.2em;
  padding: 0.8em 1em;
  border-radius: 6px;
  background: ${token('tint')};
  font-size: 0.9em;
  line-height: 1.45;
  & > div {
    display: contents;
  }
  dt {
    ${smallCapitals}
  }
  dd {
    margin: 0;
  }
  [data-kind='statblock'] > & {
    padding: 0;
  }
`;

export function FactBox({ facts }: { facts: Fact[] }): ReactElement {
  return (
    <Facts>
      {facts.map(({ label, value }, index) => (
        <div key={index}>
          <dt>{label}</dt>
          <dd>
            <InlineText run={value} />
          </dd>
        </div>
      ))}
    </Facts>
  );
}
