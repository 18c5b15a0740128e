import { LoreArticle } from '@site/lore';
import type { Article } from '@site/lore/core';
import type { ReactElement } from 'react';
import { SiteLink } from '../../navigation/SiteLink';

export default function LoreScreen({ article }: { article: Article }): ReactElement {
  return <LoreArticle article={article} linkComponent={SiteLink} />;
}
