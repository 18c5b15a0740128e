import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { NodeCompiler, NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler';
import { readFonts } from './fonts';

// The marks keep an app's bundler, such as Next's, from trying to take in these files.
const require = createRequire(import.meta.url);

const RUNS_REMEMBERED = 10;

const templateFolder = (): string => dirname(require.resolve(/* webpackIgnore: true */ '#typst/book.typ'));

/** The text of the templates: with the data and pictures, all that decides what a PDF looks like. */
export function readTemplates(): string[] {
  const folder = templateFolder();
  return readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name), 'utf8'));
}

/** Typst could not set something. `picture` is the path of the picture at fault, if one is. */
export class TypesettingError extends Error {
  constructor(
    message: string,
    readonly picture?: string,
  ) {
    super(message);
  }
}

export interface Typeset {
  /** The values of the template's `metadata` elements that have this label. */
  query: <T>(label: string) => T[];
  pdf: () => Uint8Array;
}

export interface Typst {
  /** Makes a file readable by templates, under a name such as `/1.svg`. */
  addFile: (name: string, bytes: Uint8Array) => void;
  /** Content reaches a template as JSON and never as Typst source, so nothing in it needs escaping. */
  run: (template: string, data: object) => Typeset;
}

function compile(compiler: NodeCompiler, template: string, data: object): NodeTypstDocument {
  const outcome = compiler.compile({
    mainFilePath: join(templateFolder(), template),
    inputs: { data: JSON.stringify(data) },
  });
  if (outcome.result) return outcome.result;
  const diagnostics = (outcome.takeError()?.shortDiagnostics ?? []) as { message: string }[];
  throw new TypesettingError(diagnostics[0]?.message ?? 'Typst gave no reason.');
}

/** Typst turns to the `fonts` for letters that its own lack. */
export async function startTypst(fonts: Uint8Array[] = []): Promise<Typst> {
  // A large native module, which a build with a warm cache never needs.
  const { NodeCompiler } = await import(/* webpackIgnore: true */ '@myriaddreamin/typst-ts-node-compiler');
  const workspace = templateFolder();
  const fontBlobs = [...readFonts(), ...fonts.map((font) => Buffer.from(font))];
  const compiler = NodeCompiler.create({ workspace, fontArgs: [{ fontBlobs }] });
  return {
    addFile: (name, bytes) => compiler.mapShadow(join(workspace, name), Buffer.from(bytes)),
    run(template, data) {
      const document = compile(compiler, template, data);
      // Typst remembers its work for as long as the process lives, unless told to forget.
      compiler.evictCache(RUNS_REMEMBERED);
      return {
        query: (label) => compiler.query(document, { selector: `<${label}>`, field: 'value' }),
        pdf: () => compiler.pdf(document),
      };
    },
  };
}
