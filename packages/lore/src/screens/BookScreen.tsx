import type { Hosted } from '@site/primitives';
import type { ReactElement } from 'react';
import { BookContents, type BookContentsProps } from '../components/book/BookContents';

export default function BookScreen({ host, ...props }: Hosted<BookContentsProps>): ReactElement {
  return <BookContents {...props} linkComponent={host.Link} />;
}
