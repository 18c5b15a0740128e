import { clientsClaim } from 'workbox-core';
import type { OfflinePlan } from '../browser/offline/plan';
import { serveSavedBooks } from './books';
import { serveOtherFiles } from './files';
import { servePages } from './pages';
import { servePictures } from './pictures';
import { serveRelease } from './release';

declare const self: ServiceWorkerGlobalScope & { OFFLINE_PLAN: OfflinePlan };

// The build writes this above the worker's code.
const plan = self.OFFLINE_PLAN;

// Taking over at once is safe because open pages can still get their own release's code.
self.addEventListener('install', () => void self.skipWaiting());
clientsClaim();

// The first route to match a request answers it.
serveSavedBooks(plan.catalogue);
servePages(plan.codeVersion);
servePictures(plan.precache);
serveRelease(plan.precache);
serveOtherFiles(plan.precache);
