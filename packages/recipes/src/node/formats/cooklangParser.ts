/// <reference types="@cooklang/cooklang/pkg-types.d.ts" />
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Parser, ScaledRecipeWithReport } from '@cooklang/cooklang';
import * as bindings from '@cooklang/cooklang/pkg/cooklang_wasm_bg.js';
import { decodeHTML } from 'entities';
import { RecipeError } from '../../core/parse/recipeError';

export type CooklangRecipe = ScaledRecipeWithReport['recipe'] & {
  /** For each ingredient: its line, and which of `OPT`, `HIDDEN` and `RECIPE` it is marked as. */
  marks: { line: number; modifiers: string }[];
};

interface Tree {
  blocks: {
    Step?: { items: { Ingredient?: { inner: { modifiers: { inner: string } }; span: { start: number } } }[] };
  }[];
}

/** The parser's extensions, less those that refuse plain Cooklang (`~rest`) or rewrite its text (temperatures). */
const EXTENSIONS = { modifiers: 2, aliases: 8, modes: 64, ranges: 512, earlierSteps: 2048 };

let started: Parser | undefined;

/** The package's entry imports WebAssembly as a bundler does, which Node 20 cannot. Its bindings are offered for this. */
function start(): Parser {
  const path = createRequire(import.meta.url).resolve('@cooklang/cooklang/pkg/cooklang_wasm_bg.wasm');
  const imports = { './cooklang_wasm_bg.js': bindings as unknown as WebAssembly.ModuleImports };
  bindings.__wbg_set_wasm(
    new WebAssembly.Instance(new WebAssembly.Module(readFileSync(path)), imports).exports,
  );
  const parser = new bindings.Parser() as Parser;
  parser.load_units = false;
  parser.extensions = Object.values(EXTENSIONS).reduce((all, bit) => all | bit);
  return parser;
}

function refuse(report: string): never {
  const [, cause = 'the parser gave up', line = 1] =
    /^Error: (.*)(?:[^]*?^ *(\d+) │)?/m.exec(decodeHTML(report.replace(/<[^<>]*>/g, ''))) ?? [];
  throw new RecipeError([
    { line: Number(line), message: `This is not valid Cooklang (${cause}), so the file is left out.` },
  ]);
}

/** Runs Cooklang's own parser. Its plain `parse` crashes on a faulty file, where `parse_full` says why. */
export function parseCooklang(text: string): CooklangRecipe {
  const parser = (started ??= start());
  let result: { value: string; error: string };
  try {
    result = parser.parse_full(text, true);
  } catch {
    // After a crash it can do no more.
    started = undefined;
    return refuse('');
  }
  if (!result.value.startsWith('{')) refuse(result.error);
  const recipe = JSON.parse(result.value) as ScaledRecipeWithReport['recipe'];

  const bytes = Buffer.from(text);
  let [line, counted] = [1, 0];
  const marks = (JSON.parse(parser.parse_ast(text, true).value) as Tree).blocks
    .flatMap(({ Step }) => Step?.items.flatMap(({ Ingredient }) => Ingredient ?? []) ?? [])
    .map(({ inner, span }) => {
      for (; counted < span.start; counted++) if (bytes[counted] === 10) line++;
      return { line, modifiers: inner.modifiers.inner };
    });
  return { ...recipe, marks: marks.length === recipe.ingredients.length ? marks : [] };
}
