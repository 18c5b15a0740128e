import { configureGlobal } from 'fast-check';

configureGlobal({ seed: 20261225, numRuns: 200 });

const LOCAL_HOSTS = ['localhost', '127.0.0.1', '[::1]'];
const realFetch = globalThis.fetch;

globalThis.fetch = async (input, init) => {
  const { hostname } = new URL(input instanceof Request ? input.url : input);
  if (hostname && !LOCAL_HOSTS.includes(hostname)) throw new TypeError(`Tests may not reach ${hostname}.`);
  return realFetch(input, init);
};
