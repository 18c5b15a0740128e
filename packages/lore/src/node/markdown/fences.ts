import type { Code } from 'mdast';
import { warn, type Reading } from './reading';
import { markdownOfStatblock } from './statblock';

/** Any other word after a fence may belong to a plugin, whose source was never meant to be read. */
const LANGUAGES = new Set(
  `apache ascii asm bash bat batch bib c c# c++ clojure cmd code conf console cpp cs csharp css csv dart deck decklist
  diff docker dockerfile elixir fish gdscript gitignore glsl go graphql haskell hcl htaccess html http ini java
  javascript jinja js json json5 jsonc jsx julia kotlin latex less letter lisp log lua lyrics make makefile markdown
  matlab md nginx nix none ocaml output perl php plain plaintext poem poetry powershell properties ps1 py python r rb
  regex rs ruby rust sass scala scheme scss sh shell song sql svg swift tex text toml ts tsv tsx twig txt typescript
  typst vb verse vim vue xml yaml yml zig zsh`.split(/\s+/),
);

const SETTING = /^(title|collapse|icon|color|metadata):\s*(.*)/i;

/** The Admonition plugin's fence, as a callout on the same lines. */
function markdownOfAdmonition(kind: string, { value, meta }: Code): string {
  const lines = value.split('\n');
  const settings: Record<string, string | undefined> = {};
  for (const [index, line] of lines.entries()) {
    const [, name, setting] = SETTING.exec(line) ?? [];
    if (!name) break;
    settings[name.toLowerCase()] = setting?.trim();
    lines[index] = '';
  }
  const { title = meta ?? '', collapse = 'none' } = settings;
  const fold = collapse === 'none' ? '' : collapse === 'open' ? '+' : '-';
  return [`[!${kind}]${fold} ${title}`, ...lines].map((line) => `> ${line}`).join('\n');
}

/** The Markdown that a fence stands for, which is empty if it is left out, or nothing if it is code. */
export function markdownOfFence(code: Code, reading: Reading): string | undefined {
  const language = code.lang?.toLowerCase() ?? '';
  if (!language || LANGUAGES.has(language)) return undefined;
  if (language.startsWith('ad-')) return markdownOfAdmonition(language.slice(3), code);
  if (language === 'statblock') return markdownOfStatblock(code, reading);
  if (language === 'math') return `$$${code.value.replace(/\s+/g, ' ')}$$`;
  warn(
    reading,
    code,
    `The "${language}" block needs a plugin or a program, so it is left out. To show its source, call it "text".`,
  );
  return '';
}
