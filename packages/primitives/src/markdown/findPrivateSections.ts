import { isPrivateName } from '../core/isPrivateName';
import { findCode, frontMatterLength, isWithin } from './findCode';

const HEADING = /^ {0,3}(#{1,6})[ \t]+(.*)/gm;
const SAYS_PUBLISH = /^publish: *["']?(true|yes)\b/im;

/** The sections under headings such as "GM Notes", as lines `start` up to `end`, counted from 0. */
export function findPrivateSections(source: string): { start: number; end: number; title: string }[] {
  const frontMatter = frontMatterLength(source);
  const candidates = [...source.matchAll(HEADING)].filter(({ index }) => index >= frontMatter);
  const isPrivate = ({ 2: title = '' }: RegExpExecArray): boolean => isPrivateName(title);
  if (!candidates.some(isPrivate) || SAYS_PUBLISH.test(source.slice(0, frontMatter))) return [];

  const code = findCode(source);
  const headings = candidates.filter(({ index }) => !isWithin(code, index));
  const depthOf = ({ 1: marks = '' }: RegExpExecArray): number => marks.length;
  const sections = [];
  let open: RegExpExecArray | undefined;
  let [start, line, counted] = [0, 0, 0];
  for (const heading of headings) {
    line += source.slice(counted, heading.index).split('\n').length - 1;
    counted = heading.index;
    if (open && depthOf(heading) > depthOf(open)) continue;
    if (open) sections.push({ start, end: line, title: open[2] ?? '' });
    [open, start] = [isPrivate(heading) ? heading : undefined, line];
  }
  return open ? [...sections, { start, end: source.split('\n').length, title: open[2] ?? '' }] : sections;
}
