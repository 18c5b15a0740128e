import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

export const canUseApt = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');

/** Runs a command that must ask no questions. The caller checks what it achieved. */
export function runInstaller(command: string): void {
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
}
