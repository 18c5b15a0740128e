import type { Problem } from '@site/primitives/core';
import { cartouche } from './layers/cartouche';
import { drawCoasts, drawGround, drawRealms } from './layers/ground';
import { drawMarks } from './layers/marks';
import { compass, drawWaves, frame, ship } from './layers/ornaments';
import { drawRoutes } from './layers/routes';
import { drawTerrain } from './layers/terrain';
import { drawLettering } from './lettering/letter';
import { placeNames } from './lettering/placeNames';
import type { ParsedMap } from './parseMap';
import { surveyMap } from './survey';
import { element, group, outlineData, PAPER, path } from './svg';

export interface DrawnMap {
  /** Stands alone: its lettering is outlines, so it needs no fonts. */
  svg: string;
  /** Warnings about names that had no room, or that the fonts cannot spell. */
  problems: Problem[];
}

/** Draws a map in an antique style. The same map always gives the same picture. */
export function drawMap(map: ParsedMap): DrawnMap {
  const { width, height } = map;
  const survey = surveyMap(map);
  const ornaments = [
    ...map.ships.map(ship),
    ...(map.compass ? [compass(map.compass)] : []),
    ...(map.cartouche ? [cartouche(map, map.cartouche)] : []),
    frame(map),
  ];
  const reserved = ornaments.flatMap(({ boxes }) => boxes);
  const { letterings, taken, problems } = placeNames(map, survey, reserved);

  const layers = [
    element('clipPath', { id: 'land' }, [path(outlineData(...survey.shores), { 'clip-rule': 'evenodd' })]),
    drawGround(map, survey),
    drawWaves(map, survey, taken),
    group({ 'clip-path': 'url(#land)' }, [drawRealms(survey), drawRoutes(survey)]),
    drawCoasts(survey),
    drawTerrain(map, survey, taken),
    drawMarks(map.places),
    ...letterings.map((lettering) => drawLettering(lettering, PAPER)),
    ...ornaments.map(({ svg }) => svg),
  ];
  const sheet = { xmlns: 'http://www.w3.org/2000/svg', width, height, viewBox: `0 0 ${width} ${height}` };
  const pen = { fill: 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' };
  return { svg: element('svg', { ...sheet, ...pen }, layers), problems };
}
