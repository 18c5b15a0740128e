import { Link, paperLook, token } from '@site/primitives';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Counted, Listing } from '../../core/views';
import { Backlinks } from './Backlinks';
import { FeatureCards } from './FeatureCards';
import { FolderCards } from './FolderCards';
import { GroupTitle } from './looks';
import { NoteList } from './NoteList';
import { Tags } from './Tags';

const Card = styled.section`
  ${paperLook}
  padding: clamp(18px, 3cqi, 32px) clamp(18px, 4cqi, 40px);
  & > a {
    display: inline-block;
    margin-top: 14px;
    color: ${token('accent')};
    font-size: 15px;
  }
  @media print {
    display: none;
  }
`;

function Group({
  title,
  all,
  children,
}: {
  title: string;
  all?: Counted;
  children: ReactNode;
}): ReactElement {
  return (
    <Card>
      <GroupTitle>{title}</GroupTitle>
      {children}
      {all && <Link href={all.href}>{`All ${all.count} ${all.title}`}</Link>}
    </Card>
  );
}

/** All that a page leads on to. */
export function Directory({ listing }: { listing: Listing }): ReactElement {
  const { features = [], folders = [], notes = [], tags = [], backlinks = [] } = listing;
  return (
    <>
      {features.length > 0 && <FeatureCards features={features} />}
      {folders.length > 0 && <FolderCards folders={folders} />}
      {notes.length > 0 && (
        <Group title={listing.notesTitle ?? 'Notes'}>
          <NoteList notes={notes} />
        </Group>
      )}
      {tags.length > 0 && (
        <Group title="Tags" all={listing.allTags}>
          <Tags tags={tags} />
        </Group>
      )}
      {backlinks.length > 0 && (
        <Group title="Linked from" all={listing.allBacklinks}>
          <Backlinks backlinks={backlinks} />
        </Group>
      )}
    </>
  );
}
