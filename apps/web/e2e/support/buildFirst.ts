import { buildSite } from './builtSite';

export default function buildFirst() {
  if (!process.env.SKIP_BUILD) buildSite({}, 'inherit');
}
