// For browser tests and benchmarks.
export { sendFile } from './node/serve/sendFile';
export { startStaticHost, type Host } from './node/serve/staticHost';
export { readBuildSettings } from './node/settings';
export { listStarter } from './node/starter/starterFiles';
