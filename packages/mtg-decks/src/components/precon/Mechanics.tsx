import { paperLook, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Precon } from '../../core/precon/precon';
import { ManaText } from '../mana/ManaText';

const Glossary = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 190px), 1fr));
  gap: 10px 28px;
  margin: 24px 0 0;
  padding: 14px 18px;
  ${paperLook}
  overflow-wrap: anywhere;
  dt {
    color: ${token('accent')};
    font: 600 1.15em/1.4 ${token('font-display')};
  }
  dd {
    margin: 0;
  }
`;

export function Mechanics({ mechanics }: Pick<Precon, 'mechanics'>): ReactElement | null {
  if (!mechanics?.length) return null;
  return (
    <Glossary>
      {mechanics.map(({ name, text }) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            <ManaText text={text} />
          </dd>
        </div>
      ))}
    </Glossary>
  );
}
