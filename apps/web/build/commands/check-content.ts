import { readBuildSettings } from '../settings';
import { checkedSite, runCommand } from './command';

await runCommand(async () => {
  const site = await checkedSite(readBuildSettings());
  console.log(`The content makes ${site.pages.size} pages, with no errors.`);
});
