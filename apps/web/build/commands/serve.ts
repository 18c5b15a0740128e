import { startStaticHost } from '../serve/staticHost';
import { readBuildSettings } from '../settings';

const USUAL_PORT = 4173;

const { outFolder: folder, base } = readBuildSettings();
const { url } = process.env.PORT
  ? await startStaticHost({ folder, base, port: Number(process.env.PORT) })
  : await startStaticHost({ folder, base, port: USUAL_PORT }).catch(() => startStaticHost({ folder, base }));

console.log(`The site is at ${url}`);
