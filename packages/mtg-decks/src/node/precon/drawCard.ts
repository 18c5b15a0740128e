import { symbolsIn } from '../../core/mana/manaCost';
import type { CardText } from '../../core/precon/precon';
import { paragraphsOf, styleRules } from '../../core/precon/rulesText';
import { ART, CARD, drawFrame, PAGE, PLAQUE, RIBBON, TITLE, type Box } from './frame';
import { frameStyleOf } from './frameStyle';
import { createPen, type Pen } from './pen';
import type { CardFonts, Typeface } from './typeface';
import { curlQuotes, typeset, type TextBlock } from './typeset';

export interface DrawCardOptions {
  fonts: CardFonts;
  /** Leaves the art's window transparent, for a picture to go behind. */
  hasArt: boolean;
  /** Small print, such as the deck's name and the card's number. */
  footer: string;
}

export interface DrawnCard {
  /** A whole SVG file of 630 × 880 units, which needs no fonts. */
  svg: string;
  /** Where the art goes, in those units. */
  artWindow: Box;
  /** What will not look as its author meant. */
  warnings: string[];
}

const INK = '#1f1913';
const TEXT: Box = { x: PAGE.x + 20, y: PAGE.y + 19, width: PAGE.width - 40, height: PAGE.height - 40 };
const LARGEST_TEXT = 31;
/** About 5 points in print. */
const SMALLEST_LEGIBLE = 18;

/** One line, shrunk to the box if need be. */
function drawLine(
  pen: Pen,
  words: string,
  face: Typeface,
  largest: number,
  box: Box,
  isCentred = false,
): string {
  const text = curlQuotes(words);
  const { width } = face.shape(text);
  const size = Math.min(largest, box.width / width);
  const x = box.x + (isCentred ? (box.width - width * size) / 2 : 0);
  return pen.text(text, face, size, { x, y: box.y + box.height / 2 + size * 0.29 });
}

function drawTitle(pen: Pen, { name, cost = '' }: CardText, face: Typeface): string {
  const symbols = symbolsIn(cost);
  const step = Math.min(37, TITLE.width / 2 / symbols.length);
  const costStart = TITLE.x + TITLE.width - 14 - step * symbols.length;
  const size = step * 0.88;
  const y = TITLE.y + (TITLE.height - size) / 2;
  return [
    drawLine(pen, name, face, 37, { ...TITLE, x: TEXT.x, width: costStart - TEXT.x - 10 }),
    ...symbols.map((symbol, index) => pen.symbol(symbol, size, { x: costStart + index * step, y })),
  ].join('');
}

function drawBlock(pen: Pen, { size, height, pieces, ruleAt }: TextBlock, ruleColour: string): string {
  const top = TEXT.y + (TEXT.height - height * size) / 2;
  const drawn = pieces.map((piece) => {
    const [x, y] = [TEXT.x + piece.x * size, top + piece.baseline * size];
    return 'symbol' in piece
      ? pen.symbol(piece.symbol, size * 0.78, { x: x + size * 0.07, y: y - size * 0.68 })
      : pen.text(piece.text, piece.face, size, { x, y });
  });
  if (ruleAt) {
    const tapered = `M${TEXT.x} ${top + ruleAt * size}q${TEXT.width / 2} -2.5 ${TEXT.width} 0q${-TEXT.width / 2} 2.5 ${-TEXT.width} 0`;
    drawn.push(`<path d="${tapered}" fill="${ruleColour}" opacity=".5"/>`);
  }
  return drawn.join('');
}

function warningsFor(card: CardText, block: TextBlock, fonts: CardFonts): string[] {
  const characters = new Set([card.name, card.type, card.rules, card.flavour, card.stats].join(''));
  const missing = [...characters].filter((character) => character.trim() && !fonts.regular.has(character));
  return [
    block.size < SMALLEST_LEGIBLE && `"${card.name}" has so much text that it will be hard to read in print.`,
    missing.length > 0 && `"${card.name}" uses characters that the card font lacks: ${missing.join(' ')}`,
  ].filter((warning) => warning !== false);
}

/** Draws a card's frame and lettering. All text is measured, and shrinks until it fits its place. */
export function drawCard(card: CardText, { fonts, hasArt, footer }: DrawCardOptions): DrawnCard {
  const style = frameStyleOf(card);
  const pen = createPen(fonts.bold);
  const paragraphs = [
    ...paragraphsOf(card.rules).map((text) => ({ runs: styleRules(text) })),
    ...paragraphsOf(card.flavour).map((text, index) => ({
      runs: [{ text, isItalic: true }],
      startsFlavour: index === 0,
    })),
  ];
  const block = typeset(paragraphs, fonts, TEXT, LARGEST_TEXT);
  const statsBox = { ...PLAQUE, x: PLAQUE.x + 12, width: PLAQUE.width - 24 };
  const footerBox = { x: TEXT.x, y: PAGE.y + PAGE.height + 2, width: PLAQUE.x - TEXT.x - 12, height: 28 };

  const body = `${drawFrame(style, { hasArt, hasStats: Boolean(card.stats) })}
    <g fill="${INK}">
      ${drawTitle(pen, card, fonts.bold)}${drawBlock(pen, block, style.ribbon)}
      ${drawLine(pen, card.stats ?? '', fonts.bold, 36, statsBox, true)}
    </g>
    <g fill="#fffaf0">${drawLine(pen, card.type ?? '', fonts.bold, 28, { ...RIBBON, x: TEXT.x, width: TEXT.width })}</g>
    <g fill="${style.lettering}">${drawLine(pen, footer, fonts.bold, 17, footerBox)}</g>`;

  return {
    svg: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${CARD.width} ${CARD.height}"><defs>${pen.definitions()}</defs>${body}</svg>`,
    artWindow: ART,
    warnings: warningsFor(card, block, fonts),
  };
}
