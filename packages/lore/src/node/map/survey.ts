import { createRoughener } from './chance';
import { closed, smooth, type Point } from './geometry';
import type { ParsedMap } from './parseMap';

/** The map's lines as they are drawn, which lettering and terrain have to keep clear of. */
export interface Survey {
  /** Coasts and lake shores together. */
  shores: Point[][];
  flats: Point[][];
  rivers: Point[][];
  streams: Point[][];
  roads: Point[][];
  realms: ParsedMap['realms'];
  borders: Point[][];
}

/** Each edge once, since dashes drawn twice from opposite ends would fill each other's gaps. */
function distinctEdges(outlines: Point[][]): Point[][] {
  const edges = new Map<string, Point[]>();
  for (const outline of outlines) {
    outline.forEach((point, index) => {
      const edge = [outline.at(index - 1) ?? point, point].sort((a, b) => a.x - b.x || a.y - b.y);
      edges.set(JSON.stringify(edge), edge);
    });
  }
  return [...edges.values()];
}

export function surveyMap(map: ParsedMap): Survey {
  const roughen = createRoughener(map.seed);
  const shore = (outline: Point[]): Point[] => roughen(smooth(closed(outline), 1));
  const course = (line: Point[]): Point[] => smooth(roughen(smooth(line), 0.7), 1);
  return {
    shores: [...map.land, ...map.lakes].map(shore),
    flats: map.flats.map(shore),
    rivers: map.rivers.map(course),
    streams: map.streams.map(course),
    roads: map.roads.map((road) => roughen(smooth(road), 0.35)),
    realms: map.realms.map((realm) => ({ ...realm, outline: roughen(closed(realm.outline), 0.8) })),
    borders: distinctEdges(map.realms.map(({ outline }) => outline)).map((edge) => roughen(edge, 0.8)),
  };
}
