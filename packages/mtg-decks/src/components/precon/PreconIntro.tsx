import { PageTitle, token } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Precon } from '../../core/precon/precon';
import { ManaText } from '../mana/ManaText';

const Description = styled.p`
  max-width: 46em;
  margin: 0 0 16px;
  font-size: 1.15em;
  line-height: 1.55;
  overflow-wrap: anywhere;
`;

const Mechanics = styled.dl`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 190px), 1fr));
  gap: 10px 28px;
  margin: 0 0 16px;
  padding: 14px 18px;
  border-radius: ${token('radius')};
  background: ${token('paper')};
  box-shadow: ${token('shadow')};
  overflow-wrap: anywhere;
  dt {
    color: ${token('accent')};
    font: 600 1.15em/1.4 ${token('font-display')};
  }
  dd {
    margin: 0;
  }
`;

export function PreconIntro({ precon }: { precon: Precon }): ReactElement {
  const { title, description, mechanics = [], slots } = precon;
  return (
    <>
      <PageTitle>{title}</PageTitle>
      {description && <Description>{description}</Description>}
      {slots.length === 0 && <Description>This precon has no cards yet.</Description>}
      {mechanics.length > 0 && (
        <Mechanics>
          {mechanics.map(({ name, text }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <ManaText text={text} />
              </dd>
            </div>
          ))}
        </Mechanics>
      )}
    </>
  );
}
