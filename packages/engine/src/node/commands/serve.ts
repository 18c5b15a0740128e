import { startStaticHost } from '../serve/staticHost';
import type { Invocation } from './command';

const USUAL_PORT = 4173;

export default async function serve({ settings: { outFolder: folder, base } }: Invocation): Promise<void> {
  const { url } = process.env.PORT
    ? await startStaticHost({ folder, base, port: Number(process.env.PORT) })
    : await startStaticHost({ folder, base, port: USUAL_PORT }).catch(() =>
        startStaticHost({ folder, base }),
      );
  console.log(`The site is at ${url}`);
}
