import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { ArticleText, type ArticleTextProps } from '../components/article/ArticleText';

export default function PlainPageScreen({ host, ...props }: Hosted<ArticleTextProps>): ReactElement {
  return <ArticleText {...props} linkComponent={host.Link} partComponent={host.Part} />;
}
