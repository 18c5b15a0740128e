import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { LoreArticle } from '../components/article/LoreArticle';
import type { Article } from '../core/views';

export default function LoreScreen({ article, host }: Hosted<{ article: Article }>): ReactElement {
  return <LoreArticle article={article} linkComponent={host.Link} />;
}
