import type { FrameStyle } from './frameStyle';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In tenths of a millimetre. */
export const CARD = { width: 630, height: 880 };
export const ART: Box = { x: 27, y: 80, width: 576, height: 432 };
export const TITLE: Box = { x: 22, y: 26, width: 586, height: 58 };
export const RIBBON: Box = { x: 12, y: 504, width: 606, height: 44 };
export const PAGE: Box = { x: 27, y: 540, width: 576, height: 296 };
export const PLAQUE: Box = { x: 484, y: 818, width: 108, height: 46 };

const SPRIG =
  'M0 0q22-5 62 0q-40-2-62 2M10-1q2-9 14-9q-3 8-14 9M26-2q3-8 14-7q-4 7-14 7M42-1q4-7 13-5q-4 6-13 5M18 0q7 7 16 4q-6-6-16-4M36 0q7 6 15 3q-6-5-15-3';

/** A box with a bite out of each corner, like a bookplate. */
function bookplate({ x, y, width, height }: Box, bite: number, inset = 0): string {
  const across = width - 2 * (bite + inset);
  const down = height - 2 * (bite + inset);
  const corner = (dx: number, dy: number): string => `a${bite} ${bite} 0 0 0 ${dx * bite} ${dy * bite}`;
  return `M${x + inset + bite} ${y + inset}h${across}${corner(1, 1)}v${down}${corner(-1, 1)}h${-across}${corner(-1, -1)}v${-down}${corner(1, -1)}z`;
}

function gradient(id: string, direction: string, colours: string[]): string {
  const stops = colours.map(
    (colour, index) => `<stop offset="${(index + 0.5) / colours.length}" stop-color="${colour}"/>`,
  );
  return `<linearGradient id="${id}" ${direction}>${stops.join('')}</linearGradient>`;
}

function plate(box: Box, bite: number, { paper, ribbon }: FrameStyle): string {
  return `<path d="${bookplate(box, bite)}" transform="translate(0 3)" opacity=".3"/>
    <path d="${bookplate(box, bite)}" fill="${paper}" stroke="${ribbon}" stroke-width="2"/>
    <path d="${bookplate(box, bite, 4.5)}" fill="none" stroke="${ribbon}" opacity=".35"/>`;
}

function typeRibbon({ trim }: FrameStyle): string {
  const { x, y, width, height } = RIBBON;
  const half = height / 2;
  const outline = `M${x} ${y}h${width}l-13 ${half}l13 ${half}h${-width}l13 ${-half}z`;
  return `<path d="${outline}" transform="translate(0 3)" opacity=".3"/>
    <path d="${outline}" fill="url(#ribbon)" stroke="${trim}" stroke-width="1.5"/>
    <path d="M${x + 12} ${y + 5}h${width - 24}M${x + 12} ${y + height - 5}h${width - 24}" stroke="#fff" stroke-dasharray="5 4" opacity=".3"/>`;
}

/** A wreath and a star above the name mark a legend. */
function crest({ trim, ribbon }: FrameStyle): string {
  const sprigs = [1, -1].map(
    (side) => `<path d="${SPRIG}" transform="scale(${side * 1.5} 1.3)translate(11 0)"/>`,
  );
  return `<g transform="translate(${CARD.width / 2} 21)" fill="${trim}" stroke="${ribbon}" stroke-width=".8">
    ${sprigs.join('')}<path d="M0-15q2 13 15 15q-13 2-15 15q-2-13-15-15q13-2 15-15"/></g>`;
}

/** The frame, with a hole where the art goes, or with a wash of its own colour there if there is no art. */
export function drawFrame(
  style: FrameStyle,
  { hasArt, hasStats }: { hasArt: boolean; hasStats: boolean },
): string {
  const { cloth, trim, ribbon } = style;
  const window = bookplate(ART, 0);
  const border = `M0 0h${CARD.width}v${CARD.height}H0z${window}`;
  const petals = [0, 60, 120, 180, 240, 300].map(
    (turn) => `<path d="${SPRIG}" transform="rotate(${turn})translate(8 0)"/>`,
  );
  const rosette = `<g transform="translate(${CARD.width / 2} ${ART.y + ART.height / 2})scale(2.2)" fill="${trim}" opacity=".6">${petals.join('')}</g>`;
  return `${gradient('cloth', 'x2=".35" y2="1"', cloth)}${gradient('ribbon', 'x2="1"', style.ribbonStops)}
    <pattern id="weave" width="14" height="14" patternUnits="userSpaceOnUse">
      <path d="M0 7l7-7 7 7-7 7z" fill="none" stroke="${trim}" opacity=".16"/>
    </pattern>
    ${hasArt ? '' : `<path d="${window}" fill="url(#cloth)"/>${rosette}`}
    <path d="${border}" fill="url(#cloth)" fill-rule="evenodd"/>
    <path d="${border}" fill="url(#weave)" fill-rule="evenodd"/>
    <rect x="14" y="14" width="${CARD.width - 28}" height="${CARD.height - 28}" rx="18" fill="none" stroke="${trim}" stroke-width="1.5" opacity=".8"/>
    <path d="${window}" fill="none" stroke="${ribbon}" stroke-width="3"/>
    ${plate(PAGE, 12, style)}${plate(TITLE, 10, style)}${typeRibbon(style)}
    ${hasStats ? plate(PLAQUE, 8, style) : ''}${style.isLegendary ? crest(style) : ''}`;
}
