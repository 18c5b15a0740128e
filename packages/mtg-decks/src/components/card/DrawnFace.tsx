import { token } from '@site/primitives';
import type { CSSProperties, ReactElement } from 'react';
import { styled } from 'styled-components';

import { toneGradient } from '../../core/art/palette';
import type { CardFace } from '../../core/cards/cardFacts';
import type { Colour } from '../../core/mana/colours';
import { symbolsIn } from '../../core/mana/manaCost';
import { ManaText } from '../mana/ManaText';
import { usePainter } from './usePainter';

// Lengths are in hundredths of the face's short side, so a face looks the same at every size.
const Face = styled.span`
  position: absolute;
  inset: 4cqmin;
  display: flex;
  flex-direction: column;
  padding: 2.4cqmin 1.8cqmin;
  border-radius: 2.4cqmin;
  background: linear-gradient(#fff3, #0000 30%, #0004), var(--tones);
  color: #1c1714;
  font: 600 5.6cqmin/1.12 ${token('font-body')};
  text-align: left;
  > svg {
    flex: 1;
    width: calc(100% - 3cqmin);
    min-height: 0;
    margin: 0 auto;
    background: radial-gradient(#fff9, #0005), var(--tones);
    box-shadow: 0 0 0 0.5cqmin #15110f;
  }
`;

const Plate = styled.span`
  z-index: 1;
  display: flex;
  flex: none;
  align-items: center;
  justify-content: space-between;
  gap: 1.5cqmin;
  min-height: 11cqmin;
  padding: 1.2cqmin 2.8cqmin;
  border-radius: 2.6cqmin / 5cqmin;
  background: linear-gradient(#fff8, #fff0), var(--pale);
  box-shadow:
    0 0 0 0.5cqmin #15110f,
    inset 0 -0.6cqmin 0.8cqmin #0003;
  overflow-wrap: anywhere;
  b {
    font-family: ${token('font-display')};
    font-weight: 600;
  }
  span {
    flex: none;
    max-width: 55%;
    text-align: right;
  }
`;

const TextBox = styled.span`
  flex: none;
  height: 36cqh;
  margin: 0 1.5cqmin;
  padding: 2.5cqmin;
  overflow: hidden;
  background: linear-gradient(#fff9, #fff9), var(--pale);
  box-shadow: 0 0 0 0.5cqmin #15110f;
  font-weight: 400;
  white-space: pre-line;
`;

/** Type shrinks as text grows, within limits. */
const fitted = (size: number, least: number, most: number): CSSProperties => ({
  fontSize: `${Math.max(least, Math.min(most, size)).toFixed(1)}cqmin`,
});

export function DrawnFace({ face, colours }: { face: CardFace; colours: Colour[] }): ReactElement {
  const { name, manaCost, typeLine, oracleText, stats } = face;
  const { sky, shapes } = usePainter()?.(name, typeLine, colours) ?? {};
  const tones = { '--tones': toneGradient(colours), '--pale': toneGradient(colours, 0.72) } as CSSProperties;
  return (
    <Face style={tones}>
      <Plate>
        <b style={fitted((140 - symbolsIn(manaCost).length * 12) / name.length, 5.8, 7)}>{name}</b>
        <span>
          <ManaText text={manaCost} />
        </span>
      </Plate>
      <svg viewBox="0 0 100 112" preserveAspectRatio="xMidYMid slice" style={{ background: sky }}>
        {shapes?.map((shape, index) => (
          <path key={index} {...shape} />
        ))}
      </svg>
      <Plate style={fitted(150 / (typeLine.length + stats.length + 1), 4.4, 5.6)}>
        {typeLine}
        <span>{stats}</span>
      </Plate>
      {oracleText && (
        <TextBox style={fitted(68 / Math.sqrt(oracleText.length), 3, 5.4)}>
          <ManaText text={oracleText} />
        </TextBox>
      )}
    </Face>
  );
}
