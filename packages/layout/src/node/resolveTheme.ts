import { defaultTheme, type Problem } from '@site/primitives/core';
import type { ParsedYaml } from '@site/primitives/node';
import { DEFAULT_ACCENTS } from '../core/accents';
import type { Settings } from './parseSettings';
import { FONT_FILE, readColour, type ThemeSettings } from './themeSchema';

/** WCAG 2.2 AA, for small text. */
const LEAST_CONTRAST = 4.5;
const GENERIC_FAMILY = /^((sans-)?serif|monospace|cursive|system-ui|ui-[a-z-]+)$/;

export interface ResolvedTheme {
  /** Overrides the theme that `Shell` sets. Empty if the settings change nothing. */
  css: string;
  page: string;
  paper: string;
  problems: Problem[];
}

const contrast = (a: string, b: string): number => readColour(a).contrast(b);
const blend = (a: string, b: string, share: number): string => readColour(a).mix(b, share).toHex();
const clearerOn = (ground: string, a: string, b: string): string =>
  contrast(a, ground) >= contrast(b, ground) ? a : b;

function accentProperties(accent: string): string {
  return `--site-accent:${accent};--site-on-accent:${clearerOn(accent, '#ffffff', '#000000')}`;
}

/** The lesser colours follow the text and the paper, once the owner has changed either. */
function paletteOf(
  theme: ThemeSettings,
): Record<'page' | 'paper' | 'ink' | 'muted' | 'tint' | 'line' | 'danger', string> {
  const {
    background: page = defaultTheme.page,
    paper = defaultTheme.paper,
    text: ink = defaultTheme.ink,
  } = theme;
  const { muted, tint, line } =
    theme.paper || theme.text
      ? { muted: blend(ink, paper, 0.2), tint: blend(paper, ink, 0.06), line: blend(paper, ink, 0.22) }
      : defaultTheme;
  return { page, paper, ink, muted, tint, line, danger: clearerOn(paper, defaultTheme.danger, '#ff9c94') };
}

/** `serveFont` gives the address of a font file in the content folder, if there is one. */
export function resolveTheme(
  { theme }: Settings,
  lineOf: ParsedYaml<Settings>['lineOf'],
  serveFont: (path: string) => string | undefined,
): ResolvedTheme {
  const palette = paletteOf(theme ?? {});
  const { page, paper } = palette;
  if (!theme) return { css: '', page, paper, problems: [] };

  const problems: Problem[] = [];
  const warn = (field: string[], message: string): void =>
    void problems.push({ line: lineOf(['theme', ...field]), message, severity: 'warning' });

  function checkContrast(field: string[], name: string, colour: string): boolean {
    const [ground, groundColour] =
      contrast(colour, page) <= contrast(colour, paper) ? ['background', page] : ['paper', paper];
    const ratio = contrast(colour, groundColour);
    if (ratio >= LEAST_CONTRAST) return true;
    warn(
      theme && field[0] && field[0] in theme ? field : [ground],
      `${name} (${colour}) is hard to read on the ${ground} (${groundColour}): the contrast is ${ratio} to 1, and WCAG AA needs ${LEAST_CONTRAST}.`,
    );
    return false;
  }

  const faces: string[] = [];
  function typeProperty(field: 'font' | 'headingFont', token: 'font-body' | 'font-display'): string[] {
    const typed = theme?.[field];
    if (!typed) return [];
    if (!FONT_FILE.test(typed)) {
      const families = typed.split(',').map((name) => name.replace(/['"]/g, '').trim());
      return [
        `--site-${token}:${families
          .filter(Boolean)
          .map((name) => (GENERIC_FAMILY.test(name) ? name : `"${name}"`))
          .join()},${defaultTheme[token]}`,
      ];
    }
    const href = serveFont(typed);
    if (!href) warn([field], `The content folder has no font at ${typed}, so the usual one is used.`);
    else faces.push(`@font-face{font-family:"Site ${field}";src:url("${href}");font-display:swap}`);
    return href ? [`--site-${token}:"Site ${field}",${defaultTheme[token]}`] : [];
  }

  const accent = theme.accent ?? defaultTheme.accent;
  const named = Object.entries(theme.accents ?? {}).map(
    ([hobby, colour]) => [hobby.toLowerCase(), colour] as const,
  );
  const usual = Object.entries(DEFAULT_ACCENTS).map(
    ([hobby, colour]) => [hobby, theme.accent ?? colour] as const,
  );
  const accents = new Map([...usual, ...named]);

  if (checkContrast(['text'], 'The text', palette.ink))
    checkContrast(['text'], 'Fainter text', palette.muted);
  checkContrast(['accent'], 'The accent', accent);
  for (const [hobby, colour] of accents) {
    if (colour !== accent) checkContrast(['accents', hobby], `The accent for ${hobby}`, colour);
  }

  const properties = [
    ...Object.entries(palette).map(([token, colour]) => `--site-${token}:${colour}`),
    accentProperties(accent),
    ...typeProperty('font', 'font-body'),
    ...typeProperty('headingFont', 'font-display'),
    `color-scheme:${readColour(paper).isDark() ? 'dark' : 'light'}`,
  ];
  // One step more specific than the shell's own rules, wherever they come in the page.
  const hobbies = [...accents].map(
    ([hobby, colour]) => `html [data-hobby="${hobby}"]{${accentProperties(colour)}}`,
  );
  return {
    css: [...faces, `html:root{${properties.join(';')}}`, ...hobbies].join(''),
    page,
    paper,
    problems,
  };
}
