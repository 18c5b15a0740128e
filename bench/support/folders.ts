import { resolve } from 'node:path';

export const APP_FOLDER = resolve(import.meta.dirname, '../../apps/web');
