// npm cannot install a folder of a git repository, so this commits the built package, alone, to a branch
// of its own. The working tree and the current branch are not touched.
import { execFileSync, execSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const BRANCH = 'refs/heads/release/mtg-decks';

const source = resolve(import.meta.dirname, '..');
const temporary = mkdtempSync(join(tmpdir(), 'mtg-decks-'));
const staged = join(temporary, 'package');

/** @param {string[]} args */
function git(...args) {
  const env = { ...process.env, GIT_INDEX_FILE: join(temporary, 'index') };
  return execFileSync('git', args, { cwd: source, env, encoding: 'utf8' }).trim();
}

try {
  execSync('npm run build', { cwd: source, stdio: 'inherit' });
  const { scripts, devDependencies, ...manifest } = JSON.parse(
    readFileSync(join(source, 'package.json'), 'utf8'),
  );
  for (const path of [...manifest.files, 'README.md'])
    cpSync(join(source, path), join(staged, path), { recursive: true });
  writeFileSync(join(staged, 'package.json'), `${JSON.stringify(manifest, null, 2)}\n`);

  git(
    '-C',
    staged,
    '--git-dir',
    git('rev-parse', '--absolute-git-dir'),
    '--work-tree',
    '.',
    'add',
    '--all',
    '--force',
  );
  const parent = git('for-each-ref', '--format=%(objectname)', BRANCH);
  const message = `Release ${manifest.name} ${manifest.version} from ${git('rev-parse', '--short', 'HEAD')}`;
  git(
    'update-ref',
    BRANCH,
    git('commit-tree', git('write-tree'), ...(parent ? ['-p', parent] : []), '-m', message),
  );
  console.log(
    `Committed. Install it with: npm install "git+<repository URL>#${BRANCH.replace('refs/heads/', '')}"`,
  );
} finally {
  rmSync(temporary, { recursive: true, force: true });
}
