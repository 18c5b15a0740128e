#!/usr/bin/env -S node --conditions=@site/source
// Not tsx's own command, which kills a process that is slow to answer Ctrl-C.
import { register } from 'tsx/esm/api';

register();
await import('./src/node/cli.ts');
