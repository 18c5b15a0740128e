import { Export } from './Export';
import { SampleHand } from './SampleHand';
import { Statistics } from './Statistics';
import { Tokens } from './Tokens';

export const TOOLS = { Statistics, 'Sample hand': SampleHand, Tokens, Export };

export type Tool = keyof typeof TOOLS;
