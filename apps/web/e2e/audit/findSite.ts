import { buildSite, builtPages, isBuilt, siteFacts, siteFolder } from '../support/builtSite';

/** Audits the site as it was last built, unless there is none or the settings ask for a particular one. */
export default function findSite() {
  const { SITE_CONTENT, SITE_BASE, SITE_ADDRESS } = process.env;
  if (!isBuilt() || SITE_CONTENT || SITE_BASE || SITE_ADDRESS) buildSite({}, 'inherit');
  const { title, base } = siteFacts();
  console.log(`Auditing ${title}, as built for ${base} in ${siteFolder()}. Pages: ${builtPages().length}.`);
}
