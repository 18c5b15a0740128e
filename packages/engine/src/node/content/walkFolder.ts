import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';

const BACKUP = /^~\$|^#.*#$|~$|\.(sw[a-p]|tmp|bak|orig|crdownload)$/i;
const SYSTEM = /^\.|^(thumbs\.db|desktop\.ini|__macosx|icon\r|node_modules)$/i;

export interface Walked {
  /** From the root, with forward slashes. */
  path: string;
  /** Why it cannot be opened. */
  failure?: string;
}

/** Every file in a folder that is not hidden, following links but never round in a circle. */
export function walkFolder(root: string, path = '', above: string[] = []): Walked[] {
  try {
    const full = join(root, path);
    if (!statSync(full).isDirectory()) return [{ path }];
    const real = realpathSync(full);
    if (above.includes(real)) return [{ path, failure: 'it is a link to a folder that holds it' }];
    return readdirSync(full)
      .filter((name) => !BACKUP.test(name) && !SYSTEM.test(name))
      .flatMap((name) => walkFolder(root, posix.join(path, name), [...above, real]));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return [{ path, failure: code === 'ENOENT' ? 'it is a link to something that has gone' : message }];
  }
}
