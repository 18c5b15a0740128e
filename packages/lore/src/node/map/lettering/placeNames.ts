import type { Problem } from '@site/primitives/core';
import type { PlaceKind } from '../../../core/map/types';
import { boxAround, contains, overlaps, smooth, type Box, type Point } from '../geometry';
import { markRadius } from '../layers/marks';
import type { Caption, ParsedMap, Place } from '../parseMap';
import type { Survey } from '../survey';
import { INK, WATER_INK } from '../svg';
import { letterAlong, letterAt, missingLetters, widthOf, type Lettering, type TypeStyle } from './letter';

const TOWN: TypeStyle = { face: 'roman', size: 23, colour: INK };
const SITE: TypeStyle = { face: 'italic', size: 23, colour: INK };

const PLACE_STYLES: Record<PlaceKind, TypeStyle> = {
  capital: { face: 'capitals', size: 24, colour: INK, tracking: 0.04 },
  town: TOWN,
  port: TOWN,
  fortress: TOWN,
  tower: SITE,
  mine: SITE,
  ruin: SITE,
  wonder: SITE,
  realm: { face: 'capitals', size: 38, colour: '#7c2a1c', tracking: 0.3 },
  region: { face: 'italic', size: 28, colour: INK, tracking: 0.14 },
  water: { face: 'italic', size: 28, colour: WATER_INK, tracking: 0.14 },
};

const CAPTION_STYLES: Record<Caption['kind'], TypeStyle> = {
  land: { face: 'italic', size: 20, colour: '#5a4630', tracking: 0.08 },
  water: { face: 'italic', size: 20, colour: WATER_INK, tracking: 0.08 },
};

/** Where a name may sit around its mark, best first. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
] as const;

interface Name {
  text: string;
  line: number;
  style: TypeStyle;
  choices: Lettering[];
}

function choicesFor({ name, kind, at, along }: Place): Lettering[] {
  const style = PLACE_STYLES[kind];
  if (along) return [letterAlong(name, style, smooth(along))];
  const gap = (markRadius(kind) ?? 8) + 9;
  const halfWidth = widthOf(name, style) / 2;
  return SIDES.map(([across, down]) => {
    const reach = across && down ? gap * 0.85 : gap;
    const centre = { x: at.x + across * (reach + halfWidth), y: at.y + down * (reach + style.size / 2) };
    return letterAt(name, style, centre);
  });
}

function namesOf({ places, captions }: ParsedMap): Name[] {
  const names = [
    ...captions.map(({ text, kind, along, line }) => {
      const style = CAPTION_STYLES[kind];
      return { text, line, style, choices: [letterAlong(text, style, smooth(along))] };
    }),
    ...places.map((place) => {
      return {
        text: place.name,
        line: place.line,
        style: PLACE_STYLES[place.kind],
        choices: choicesFor(place),
      };
    }),
  ];
  // Names that cannot move go down first, and the others find room around them.
  return names.sort((a, b) => a.choices.length - b.choices.length);
}

function countPointsUnder({ boxes }: Lettering, points: Point[]): number {
  return points.filter((point) => boxes.some((box) => contains(box, point))).length;
}

export interface PlacedNames {
  letterings: Lettering[];
  /** The ground that is now spoken for: ornaments, marks and names. */
  taken: Box[];
  problems: Problem[];
}

/** Sets each name clear of everything else, on the side of its mark where it crosses the fewest lines. */
export function placeNames(map: ParsedMap, survey: Survey, reserved: Box[]): PlacedNames {
  const marks = map.places.flatMap(({ at, kind }) => {
    const radius = markRadius(kind);
    return radius ? [boxAround(at, radius)] : [];
  });
  const taken = [...reserved, ...marks];
  const linework = [survey.shores, survey.rivers, survey.roads].flat(2);
  const problems: Problem[] = [];
  const isClear = ({ boxes }: Lettering): boolean =>
    !boxes.some((box) => taken.some((other) => overlaps(box, other)));

  const letterings = namesOf(map).flatMap(({ text, line, style, choices }) => {
    const warn = (fault: string): void =>
      void problems.push({ line, severity: 'warning', message: `"${text}" ${fault}` });
    const missing = missingLetters(text, style);
    if (missing.length > 0) warn(`has letters that the map's fonts lack: ${missing.join(' ')}`);

    const [best] = choices
      .filter(isClear)
      .map((choice, rank) => ({ choice, cost: rank * 2 + countPointsUnder(choice, linework) }))
      .sort((a, b) => a.cost - b.cost);
    if (!best)
      warn('runs into another name, a mark or the frame. Move it, or give it a line to run "along".');
    const chosen = best ? [best.choice] : choices.slice(0, 1);
    taken.push(...chosen.flatMap(({ boxes }) => boxes));
    return chosen;
  });
  return { letterings, taken, problems };
}
