import { once } from 'node:events';
import { createInterface } from 'node:readline';

/** If the input ends with no answer, it fails with `otherwise`. */
export async function ask(question: string, otherwise: string): Promise<string> {
  const terminal = createInterface({ input: process.stdin, output: process.stdout, prompt: question });
  terminal.prompt();
  const [answer] = (await Promise.race([once(terminal, 'line'), once(terminal, 'close')])) as [string?];
  terminal.close();
  if (answer === undefined) throw new Error(`\n${otherwise}`);
  return answer.trim();
}
