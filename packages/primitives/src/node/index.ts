export { nearestMatch } from './nearestMatch';
export { parseYaml, type ParsedYaml } from './parseYaml';
export type { Bytes, ContentFile, ContentFolder } from './content';
export {
  PICTURE_EXTENSIONS,
  type PictureFormat,
  type PictureOptions,
  type Pictures,
  type Size,
} from './pictures';
export type {
  Asset,
  Book,
  Command,
  CommandTools,
  Listing,
  NewPage,
  Offers,
  ProseLink,
  ProseOptions,
  Section,
  SiteBuilder,
  Started,
  Template,
} from './section';
export { privacyOfField } from './privacyFlags';
