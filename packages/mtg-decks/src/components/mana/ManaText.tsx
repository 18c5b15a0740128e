import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { describeSymbol, splitAtSymbols } from '../../core/mana/manaCost';
import { SYMBOL_INK, symbolArt } from '../../core/mana/symbolArt';

const Disc = styled.svg`
  display: inline-block;
  flex: none;
  width: 1.1em;
  height: 1.1em;
  margin: 0 0.05em;
  border-radius: 50%;
  box-shadow: 0 0.06em 0.06em rgb(0 0 0 / 0.55);
  vertical-align: -0.16em;
  text {
    font-family: inherit;
    font-weight: 600;
    text-anchor: middle;
  }
`;

/** One symbol, such as `G`, `3`, `W/U` or `T`. */
export function ManaSymbol({ symbol }: { symbol: string }): ReactElement {
  const { discs, marks } = symbolArt(symbol);
  return (
    <Disc
      viewBox="0 0 24 24"
      role="img"
      aria-label={describeSymbol(symbol)}
      fill={SYMBOL_INK}
      fillRule="evenodd"
    >
      {discs.map(({ path, fill }) => (
        <path key={path} d={path} fill={fill} />
      ))}
      {marks.map(({ path, text = '', transform }, index) =>
        path ? (
          <path key={index} d={path} transform={transform} />
        ) : (
          <text
            key={index}
            x={12}
            y={12}
            dy=".33em"
            fontSize={Math.min(20, 32 / text.length)}
            transform={transform}
          >
            {text}
          </text>
        ),
      )}
    </Disc>
  );
}

/** A cost or rules text, with each `{symbol}` drawn. */
export function ManaText({ text }: { text: string }): ReactElement {
  return (
    <>
      {splitAtSymbols(text).map((part, index) =>
        index % 2 ? <ManaSymbol key={index} symbol={part} /> : part,
      )}
    </>
  );
}
