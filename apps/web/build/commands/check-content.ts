import { readBuildSettings } from '../settings';
import { runCommand, withCheckedSite } from './command';

await runCommand(async () => {
  const pages = await withCheckedSite(readBuildSettings(), async (site) => {
    // Reading the books' text is what finds a broken PDF.
    await site.searchRecords();
    return site.pages.size;
  });
  console.log(`The content makes ${pages} ${pages === 1 ? 'page' : 'pages'}, with no errors.`);
});
