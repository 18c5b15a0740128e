import type { Random } from '../chance';
import { between, type Point } from '../geometry';
import { element, INK, lineData, outlineData, path, round, stroke } from '../svg';

// Each shape stands on the origin, and is lit from the left.

export function mountain(height: number, random: Random): string[] {
  const half = height * random(0.78, 0.95);
  const peak = { x: half * random(-0.15, 0.15), y: -height };
  const crags = (foot: Point): Point[] =>
    [0.3, 0.42, 0.7].map((fraction) => {
      const { x, y } = between(peak, foot, fraction);
      return { x: x * random(0.8, 1.05), y: y + height * random(-0.05, 0.05) };
    });
  const slope = (foot: Point): Point[] => [peak, ...crags(foot), foot];
  const left = slope({ x: -half, y: 0 });
  const right = slope({ x: half, y: 0 });
  const spur = [0.25, 0.45, 0.7, 1.08].map((fraction, index) => ({
    x: peak.x + half * (index % 2 ? random(0.08, 0.22) : random(-0.14, 0)),
    y: peak.y + height * fraction,
  }));
  const hatching = [0.25, 0.4, 0.55, 0.7, 0.85].map((fraction) => {
    const start = between(peak, { x: half * 0.85, y: 0 }, fraction);
    return [start, { x: start.x - half * 0.12, y: start.y + height * 0.17 }];
  });
  const skyline = [...left.toReversed(), ...right];
  return [
    path(outlineData([...skyline, ...spur.slice(-1)]), { fill: '#efe5cb' }),
    path(outlineData([...right, ...spur.toReversed()]), { fill: '#a99c86' }),
    path(lineData([peak, ...spur.slice(0, 3)], ...hatching), stroke(INK, 0.7)),
    path(lineData(skyline), stroke(INK, 1.5)),
  ];
}

export function hill(random: Random): string[] {
  const [half, rise] = [round(random(12, 18)), round(random(15, 22))];
  return [
    path(`M${-half} 0Q0 ${-rise} ${half} 0Q4 ${round(-rise / 3)} 2 0Z`, { fill: '#8a7648', opacity: 0.2 }),
    path(`M${-half} 0Q0 ${-rise} ${half} 0`, stroke('#65502f', 1.2)),
    path('M4-6 2-2M8-4 6-1', stroke('#65502f', 0.8)),
  ];
}

const LEAF_COLOURS = ['#9aa866', '#8b9d60', '#aab070', '#7f955e'];

export function tree(random: Random): string[] {
  const fill = LEAF_COLOURS[Math.floor(random(0, LEAF_COLOURS.length))] ?? 'none';
  const crown =
    random(0, 1) < 0.25
      ? 'M0-21 4-13H2.5L6.5-4h-13l4-9H-4Z'
      : 'M-4-4a4 4 0 0 1-2-7 6 6 0 0 1 12 0 4 4 0 0 1-2 7Z';
  return [
    element('ellipse', { cx: 2, rx: 6, ry: 1.8, fill: '#4b5a30', opacity: 0.25 }),
    path('M0 0v-5', stroke(INK, 1.3)),
    path(crown, { fill, ...stroke('#3d4526', 1) }),
    path('M1-6q3-1 3-4', stroke('#3d4526', 0.7)),
  ];
}

export function reeds(): string[] {
  return [
    path('M-8 0H8M-4 3h9', stroke('#4d7c86', 1)),
    path('M0-1v-8M-2-1l-3-6M2-1l3-6', stroke('#55622f', 1)),
  ];
}

export function field(random: Random): string[] {
  const furrows = random(0, 1) < 0.5 ? 'M-7-7H10M-8-4H9M-9-1H8' : 'M-5-8l-3 8M0-8l-3 8M5-8 2 0M10-8 7 0';
  return [
    path('M-8-9h20L9 1h-20Z', { fill: '#d8b95c', opacity: round(random(0.2, 0.5)) }),
    path(furrows, stroke('#a08548', 0.7)),
  ];
}
