import {
  adjustDimsForRotation,
  componentsToColor,
  drawTextField,
  grayscale,
  reduceRotation,
  rotateInPlace,
  type PDFFont,
  type PDFOperator,
  type PDFWidgetAnnotation,
} from '@cantoo/pdf-lib';
import { fitText, LEADING } from '../../core/fitText';

export interface Answer {
  text: string;
  /** The field's default appearance, such as `/Helv 11 Tf 0 g`. */
  style: string;
  /** 0 is left, 1 is centred and 2 is right. */
  alignment: number;
  isMultiline: boolean;
  /** How many boxes it has, if it has one for each letter. */
  cells?: number;
}

type Line = Parameters<typeof drawTextField>[0]['textLines'][number];

export const SIZE_IN_STYLE = /[\d.]+(?=\s+Tf)/;
const COLOUR_IN_STYLE = /((?:[\d.]+\s+){1,4})(?:g|rg|k)\b/;
/** For a field that leaves its size to the reader. */
const AUTOMATIC_SIZE = { lines: 11, line: 16 };
const PADDING = 1;
/** From the top of a line, in ems. */
const BASELINE = 0.92;

/**
 * A widget's border, background and text. pdf-lib's own drawing keeps to the field's size of type, and cuts
 * off the rest. `typedSize` is the size at which the text also fits while it is being edited.
 */
export function drawAnswer(
  widget: PDFWidgetAnnotation,
  font: PDFFont,
  { text, style, alignment, isMultiline, cells }: Answer,
): { operators: PDFOperator[]; size: number; typedSize?: number } {
  const look = widget.getAppearanceCharacteristics();
  const borderColor = componentsToColor(look?.getBorderColor());
  const borderWidth = borderColor ? (widget.getBorderStyle()?.getWidth() ?? 1) : 0;
  const rectangle = widget.getRectangle();
  const rotation = reduceRotation(look?.getRotation());
  const { width, height } = adjustDimsForRotation(rectangle, rotation);
  const side = borderWidth + 2 * PADDING;
  // A very low field has no room to spare.
  const top = Math.min(borderWidth + PADDING, height / 16);
  const box = { width: width - 2 * side, height: height - 2 * top };

  const wanted = Number(SIZE_IN_STYLE.exec(style)?.[0]) || AUTOMATIC_SIZE[isMultiline ? 'lines' : 'line'];
  const measure = (words: string): number => font.widthOfTextAtSize(words, 1);
  const { size, lines } = cells
    ? fitText('W', { ...box, width: width / cells }, wanted, measure)
    : fitText(text, box, wanted, measure);
  const start = height - top - (isMultiline ? 0 : (box.height - lines.length * LEADING * size) / 2);
  const placed = (words: string, row: number, left: number, room: number, share: number): Line => ({
    encoded: font.encodeText(words),
    x: left + (room - measure(words) * size) * share,
    y: start - (row * LEADING + BASELINE) * size,
  });
  const textLines = cells
    ? [...text].map((letter, index) => placed(letter, 0, (index * width) / cells, width / cells, 0.5))
    : lines.map((line, row) => placed(line, row, side, box.width, alignment / 2));

  const components = COLOUR_IN_STYLE.exec(style)?.[1]?.trim().split(/\s+/).map(Number);
  const operators = drawTextField({
    ...{ x: borderWidth / 2, y: borderWidth / 2, width: width - borderWidth, height: height - borderWidth },
    ...{ borderWidth, borderColor, color: componentsToColor(look?.getBackgroundColor()), padding: 0 },
    ...{
      textLines,
      textColor: componentsToColor(components) ?? grayscale(0),
      font: font.name,
      fontSize: size,
    },
  });
  const typedSize = isMultiline || cells ? size : Math.min(size, box.width / measure(text));
  return {
    operators: [...rotateInPlace({ ...rectangle, rotation }), ...operators],
    size,
    typedSize: typedSize < wanted ? typedSize : undefined,
  };
}
