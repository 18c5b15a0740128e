import { canUseApt, runInstaller } from '../../../../tooling/installer.js';
import { PROGRAMS } from './programs';

const missing = () => Object.entries(PROGRAMS).filter(([, { find }]) => !find());
const command = () =>
  `apt-get install --yes --no-install-recommends ${missing()
    .map(([, { debian }]) => debian)
    .join(' ')}`;

if (missing().length > 0 && canUseApt) runInstaller(`apt-get update && ${command()}`);

if (missing().length > 0) {
  console.error(
    `These programs were not found: ${missing()
      .map(([name]) => name)
      .join(', ')}.`,
  );
  console.error(`On Debian, run as root: ${command()}`);
  console.error(
    'They are looked for on PATH, or Firefox at FIREFOX_PATH if that is set. WebKitGTK runs only on Linux.',
  );
  process.exitCode = 1;
}
