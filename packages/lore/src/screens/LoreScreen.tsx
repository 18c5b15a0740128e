import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { LoreArticle, type LoreArticleProps } from '../components/article/LoreArticle';

export default function LoreScreen({ host, ...props }: Hosted<LoreArticleProps>): ReactElement {
  return <LoreArticle {...props} linkComponent={host.Link} partComponent={host.Part} />;
}
