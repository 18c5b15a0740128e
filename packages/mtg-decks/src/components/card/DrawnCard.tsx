import { memo, type CSSProperties, type ReactElement } from 'react';
import { styled } from 'styled-components';
import type { Card } from '../../core/cards/card';
import { coloursOf, facesOf, frontOf, turnOf, type CardFace } from '../../core/cards/cardFacts';
import { coloursIn, type Colour } from '../../core/mana/colours';
import { coloursOfCost } from '../../core/mana/manaCost';
import { DrawnFace } from './DrawnFace';

/** On a card of 63 × 88 mm: a face's size, how far down its centre is, and its turn. */
type Placement = [width: number, height: number, centre: number, degrees: number];

const UPRIGHT: Placement = [63, 88, 44, 0];
const SIDEWAYS: Placement = [88, 63, 44, -90];
const TOP_HALF: Placement = [63, 44, 22, 0];

/** Where the two faces of one side go, by the turn that reads them. */
const HALVES: Record<number, Placement[]> = {
  90: [
    [44, 63, 66, -90],
    [44, 63, 22, -90],
  ],
  180: [TOP_HALF, [63, 44, 66, 180]],
  '-90': [TOP_HALF, [44, 63, 66, 90]],
};

const Slot = styled.span`
  position: absolute;
  container-type: size;
  content-visibility: auto;
`;

function styleOf([width, height, centre, degrees]: Placement): CSSProperties {
  const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
  return {
    left: percent((63 - width) / 2, 63),
    top: percent(centre - height / 2, 88),
    width: percent(width, 63),
    height: percent(height, 88),
    rotate: degrees ? `${degrees}deg` : undefined,
  };
}

/** A land has no colour, so it wears the colours that it makes. */
function tonesOf(card: Card, { manaCost, typeLine }: CardFace): Colour[] {
  if (/Land/.test(typeLine)) return coloursIn(card.producedMana ?? []);
  return manaCost && card.name.includes(' // ') ? coloursOfCost(manaCost) : coloursOf(card);
}

function layOut(card: Card, isBack: boolean): [CardFace, Placement][] {
  const faces = facesOf(card);
  const front = frontOf(card);
  const turn = turnOf(card);
  if (isBack) return [[faces[1] ?? front, UPRIGHT]];
  const halves = faces.length > 1 && !/Battle/.test(front.typeLine) ? HALVES[turn] : undefined;
  return (
    halves?.map((place, index) => [faces[index] ?? front, place]) ?? [[front, turn ? SIDEWAYS : UPRIGHT]]
  );
}

/** One side of a card in our own frame, laid out as the real card is. It fills its parent. */
export const DrawnCard = memo(function DrawnCard({
  card,
  isBack,
}: {
  card: Card;
  isBack: boolean;
}): ReactElement {
  return (
    <>
      {layOut(card, isBack).map(([face, place], index) => (
        <Slot key={index} style={styleOf(place)} aria-hidden>
          <DrawnFace face={face} colours={tonesOf(card, face)} />
        </Slot>
      ))}
    </>
  );
});
