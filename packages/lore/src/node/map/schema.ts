import { z } from 'zod';
import { AREA_KINDS, MARKED_KINDS } from '../../core/map/types';
import { colour, commonFields, text } from '../schemas';
import type { Point } from './geometry';

/** Every map is drawn this wide, whatever its own units, so that marks and lettering keep their size. */
export const SHEET_WIDTH = 1800;

const POINT = /^(-?\d+(?:\.\d+)?)(%?),(-?\d+(?:\.\d+)?)(%?)$/;

const word = z.string().trim().toLowerCase();

const SIZE_HINT = 'Give a width and a height, such as 600 x 420.';
const side = z.number(SIZE_HINT).positive(SIZE_HINT);
const size = z
  .string(SIZE_HINT)
  .transform((source) => source.split(/[x×,]/i).map(Number))
  .pipe(z.tuple([side, side], SIZE_HINT))
  .refine(([width, height]) => height >= width / 4 && height <= width * 4, {
    message: 'One side can be at most four times as long as the other.',
  });

/** Read first, because every other measure in the file depends on it. */
export const sheetSchema = z.object({ size: size.optional(), picture: text.optional() });

/** The owner's own picture, which gives what the file leaves unsaid. */
export interface OwnPicture {
  title: string;
  size: [number, number];
}

/** The file's schema, which also converts the owner's units to the sheet's. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- The file's type is inferred from it.
export function mapSchema([width, height]: [number, number], own?: OwnPicture) {
  const scale = SHEET_WIDTH / width;
  // Shapes may run off the sheet, but a point far beyond it is a slip of the finger.
  const isNearSheet = (x: number, y: number): boolean =>
    Math.abs(x - width / 2) <= width && Math.abs(y - height / 2) <= height;

  const points = z
    .string('Write points as x,y with spaces between them; inside { }, put them in quotes.')
    .transform((source, context) => {
      const pairs = source.replace(/\s*,\s*/g, ',').match(/\S+/g) ?? [];
      return pairs.flatMap((pair): Point[] => {
        const [, across, isShareAcross, down, isShareDown] = POINT.exec(pair) ?? [];
        const x = Number(across) * (isShareAcross ? width / 100 : 1);
        const y = Number(down) * (isShareDown ? height / 100 : 1);
        if (isNearSheet(x, y)) return [{ x: x * scale, y: y * scale }];
        const fault = Number.isNaN(x)
          ? 'is not a point, such as 120,45'
          : `is far off the ${width} x ${height} map`;
        context.addIssue(`"${pair}" ${fault}.`);
        return [];
      });
    });
  const line = points.refine(({ length }) => length >= 2, 'A line needs at least two points.');
  const outline = points.refine(({ length }) => length >= 3, 'An outline needs at least three points.');
  const point = points.transform(([first, ...rest], context) => {
    const isOnSheet =
      first && first.x >= 0 && first.x <= SHEET_WIDTH && first.y >= 0 && first.y <= height * scale;
    if (isOnSheet && rest.length === 0) return first;
    context.addIssue(`Give one point between 0,0 and ${width},${height}.`);
    return z.NEVER;
  });
  const breadth = z
    .number()
    .positive()
    .max(width)
    .transform((value) => value * scale);
  const listOf = <T extends z.ZodType>(item: T): z.ZodType<z.output<T>[]> =>
    z
      .array(item)
      .nullish()
      .transform((items) => items ?? []);

  return z.strictObject({
    ...commonFields,
    picture: text.optional(),
    title: own ? text.default(own.title) : text,
    subtitle: text.optional(),
    description: text.optional(),
    size: own ? size.default(own.size) : size,
    unit: text.default('miles'),
    seed: z.int().default(1),
    cartouche: point.optional(),
    compass: point.optional(),
    ships: listOf(point),
    land: listOf(outline),
    lakes: listOf(outline),
    flats: listOf(outline),
    realms: listOf(z.strictObject({ colour, outline })),
    rivers: listOf(line),
    streams: listOf(line),
    roads: listOf(line),
    ranges: listOf(z.strictObject({ width: breadth, ridge: line })),
    hills: listOf(outline),
    forests: listOf(outline),
    marshes: listOf(outline),
    fields: listOf(outline),
    places: listOf(
      z.strictObject({
        name: text,
        kind: word.pipe(z.enum([...MARKED_KINDS, ...AREA_KINDS])).default('town'),
        at: point,
        along: line.optional(),
        link: z.union([text, z.literal(false)], 'Name some lore, or write false for no pin.').optional(),
      }),
    ),
    captions: listOf(
      z.strictObject({ text, kind: word.pipe(z.enum(['land', 'water'])).default('land'), along: line }),
    ),
  });
}

export type MapFile = z.output<ReturnType<typeof mapSchema>>;
