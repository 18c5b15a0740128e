import { compile } from '../output/compile';
import type { Invocation } from './command';

/** A build runs this in a process of its own, to use a second core and to get the memory back. */
export default function compileApp({ args: [folder], settings }: Invocation): Promise<void> {
  if (!folder) throw new Error('Name the folder to compile into.');
  return compile(settings, folder);
}
