export { nearestMatch } from './nearestMatch';
export { parseYaml, type ParsedYaml } from './parseYaml';
