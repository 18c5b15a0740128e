import type { SiteConfig } from '../..';
import type { BuildSettings } from '../settings';

export interface Invocation {
  name: string;
  args: string[];
  settings: BuildSettings;
  loadConfig: () => Promise<SiteConfig>;
}

/** A failure is thrown, and ends the command with its message. `DEBUG=1` adds the stack. */
export type EngineCommand = (invocation: Invocation) => Promise<void>;
