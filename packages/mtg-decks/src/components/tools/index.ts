import { Export } from './Export';
import { LazyPlaytest } from './LazyPlaytest';
import { Statistics } from './Statistics';
import { Tokens } from './Tokens';

export const TOOLS = { Statistics, Playtest: LazyPlaytest, Tokens, Export };

export type Tool = keyof typeof TOOLS;
