import { token } from '@site/primitives';
import { useMemo, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { paintScene } from '../../core/art/paintScene';
import { toneGradient } from '../../core/art/palette';
import type { CardFace } from '../../core/cards/cardFacts';
import type { Colour } from '../../core/mana/colours';
import { symbolsIn } from '../../core/mana/manaCost';
import { ManaText } from '../mana/ManaText';

// Lengths are in hundredths of the face's short side, so that it scales as a picture does. Type is the
// exception: on a small face it stays large enough to read, and the rules make way.
const Face = styled.span`
  position: absolute;
  inset: 0;
  display: flex;
  flex-direction: column;
  padding: 4.5cqmin;
  background: radial-gradient(#fff9, #0005), var(--tones);
  background-position: center;
  background-size: cover;
  color: #1c1714;
  font: clamp(4.8cqmin, 12px, 10cqmin) / 1.12 ${token('font-body')};
  text-align: left;
  > * {
    box-shadow: 0 0 0 0.5cqmin #15110f;
  }
  > :first-child {
    margin-bottom: auto;
  }
  /* The scene's subject rises clear of the rules. */
  @container (min-width: 200px) {
    &:has(> :nth-child(3)) {
      background-position: 50% calc(50% - 14cqh);
    }
  }
`;

const Plate = styled.span`
  z-index: 1;
  display: flow-root;
  flex: none;
  padding: 2.2cqmin 2.8cqmin;
  border-radius: 2.6cqmin / 5cqmin;
  background: linear-gradient(#fff8, #fff0), var(--pale);
  overflow-wrap: anywhere;
  b {
    font-family: ${token('font-display')};
    font-weight: 600;
  }
  span {
    float: right;
  }
`;

const TextBox = styled.span`
  flex: none;
  height: 36cqh;
  margin: 0 1.5cqmin;
  padding: 2.5cqmin;
  overflow: hidden;
  background: linear-gradient(#fff9, #fff9), var(--pale);
  white-space: pre-line;
  @container (max-width: 199px) {
    display: none;
  }
`;

/** Type shrinks as its text grows, within limits. */
const fitted = (size: number, least: number, most: number): string =>
  `${Math.max(least, Math.min(most, size)).toFixed(1)}cqmin`;

export function DrawnFace({ face, colours }: { face: CardFace; colours: Colour[] }): ReactElement {
  const { name, manaCost, typeLine, oracleText, stats } = face;
  // As letters, so that the scene is not painted again when more of its card is known.
  const letters = colours.join('');
  const scene = useMemo(
    () => paintScene(name, typeLine, [...letters] as Colour[]),
    [name, typeLine, letters],
  );
  const tones = { '--tones': toneGradient(colours), '--pale': toneGradient(colours, 0.72) } as CSSProperties;
  const nameSize = fitted((135 - symbolsIn(manaCost).length * 12) / name.length, 4.8, 7);
  return (
    <Face style={{ ...tones, backgroundImage: scene }}>
      <Plate style={{ fontSize: `max(1em,${nameSize})` }}>
        <b>{name}</b>
        <span>
          <ManaText text={manaCost} />
        </span>
      </Plate>
      <Plate>
        {typeLine}
        <span>{stats}</span>
      </Plate>
      {oracleText && (
        <TextBox style={{ fontSize: fitted(68 / Math.sqrt(oracleText.length), 3, 5.4) }}>
          <ManaText text={oracleText} />
        </TextBox>
      )}
    </Face>
  );
}
