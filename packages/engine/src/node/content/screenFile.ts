import { decodeText, type Problem } from '@site/primitives/core';
import { PICTURE_EXTENSIONS, type ContentFile } from '@site/primitives/node';
import { privacyOf } from './privacy';

const NOT_TEXT = [...PICTURE_EXTENSIONS, 'pdf', 'heic', 'mp3', 'mp4', 'mov', 'ogg', 'wav', 'webm', 'zip'];
/** Far above what any parser takes, so all that may be published is looked at. */
const MOST_SCREENED_BYTES = 16_000_000;
const FENCED_CODE = /^(`{3,}|~{3,}).*\n(?:.*\n)*?\1[ \t]*$/gm;

export interface Screening {
  /** Empty if the file is not text. */
  text: string;
  isPrivate?: boolean;
  /** Why the file is unfit to read, or is taken for private without saying so. */
  problem?: Problem;
}

const warning = (message: string, line = 1): Problem => ({ line, message, severity: 'warning' });

/** Examples in code are not the file's own flags or mistakes. Lines keep their numbers. */
const withoutCode = (text: string): string => text.replace(FENCED_CODE, (code) => code.replace(/.+/g, ''));

function faultOf({ path, extension }: ContentFile, text: string): Problem | undefined {
  if (/(^|\/)[#~]/.test(path))
    return warning(
      'A name that starts with # or ~ marks a working copy, so this is left out. Rename it to publish it.',
    );
  if (text.startsWith('{\\rtf'))
    return warning(
      'This file is rich text (RTF), so it is left out. Save it as plain text; in TextEdit, choose Format → Make Plain Text first.',
    );
  if (['md', 'txt'].includes(extension) && text.includes('\0'))
    return warning(
      'This file is not text, whatever its name says, so it is left out. Save it as plain text.',
    );

  const lines = text.split('\n');
  const conflict = lines.findIndex((line) => /^(<{7}|>{7}) [\w"]/.test(line));
  if (conflict < 0 || !lines.some((line) => /^(={7}|<{7} .*)$/.test(line))) return undefined;
  const message =
    'Git left a merge conflict here. Keep one version, and delete the <<<<<<<, ======= and >>>>>>> lines.';
  // Going on without a settings file could publish what it keeps private.
  return extension === 'yaml'
    ? { line: conflict + 1, message }
    : warning(`${message} Until then the file is left out.`, conflict + 1);
}

/** What must be known of a file before any section sees it. */
export function screenFile(file: ContentFile): Screening {
  const decoded = NOT_TEXT.includes(file.extension)
    ? ''
    : decodeText(file.read().subarray(0, MOST_SCREENED_BYTES));
  const text = file.extension === 'md' ? withoutCode(decoded) : decoded;
  const privacy = privacyOf(file.path, text);
  if (!privacy) return { text: decoded, problem: faultOf(file, text) };

  const advice =
    'Say which it is with "publish: true" or "private: true", or list it under "private" in site.yaml.';
  const problem = privacy.doubt
    ? {
        ...warning(
          `This file is left out, as it may be private, going by ${privacy.doubt}. ${advice}`,
          privacy.line,
        ),
        kind: 'may be private',
      }
    : undefined;
  return { text: decoded, isPrivate: true, problem };
}
