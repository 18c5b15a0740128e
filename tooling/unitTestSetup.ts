import { configureGlobal } from 'fast-check';

configureGlobal({ seed: 20261225, numRuns: 200 });

// An owner's shell may hold these, and no test is to depend on them.
for (const name of ['SITE_BASE', 'SITE_CONTENT', 'SITE_ADDRESS', 'SITE_OUT']) process.env[name] = '';

const LOCAL_HOSTS = ['localhost', '127.0.0.1', '[::1]'];
const realFetch = globalThis.fetch;

globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (hostname && !LOCAL_HOSTS.includes(hostname)) throw new TypeError(`Tests may not reach ${hostname}.`);
  return realFetch(input, init);
};
