import { Icon, LinkProvider, token, type LinkComponent } from '@site/primitives';
import { useId, type ReactElement } from 'react';
import { css, styled } from 'styled-components';
import {
  currentState,
  type SidebarContent,
  type SidebarEntry,
  type SidebarLink,
} from '../../core/navigation';
import { DestinationLink } from '../DestinationLink';
import { ICONS } from '../icons';

export interface SidebarProps extends SidebarContent {
  /** The address of the page being shown. */
  currentHref?: string;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const row = css`
  box-sizing: border-box;
  display: flex;
  align-items: center;
  gap: 12px;
  min-height: 46px;
  padding: 4px 10px;
  border-radius: 8px;
  color: inherit;
  text-decoration: none;
  cursor: pointer;
`;

const Nav = styled.nav`
  color: ${token('ink')};
  font: 16px/1.25 ${token('font-body')};
  h2 {
    margin: 0 10px 10px;
    font: 600 1.3rem/1.2 ${token('font-display')};
  }
  ul {
    display: grid;
    gap: 2px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  a,
  summary {
    ${row}
    font-weight: 600;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  a:hover,
  summary:hover {
    background: ${token('tint')};
  }
  a[aria-current],
  details:not([open]) > summary[data-holds-current='true'] {
    background: color-mix(in srgb, ${token('accent')} 11%, transparent);
    box-shadow: inset 3px 0 ${token('accent')};
    color: ${token('accent')};
    font-weight: 600;
  }
  details ul {
    margin: 2px 0 8px 26px;
    padding-left: 16px;
    border-left: 1px solid ${token('line')};
  }
  details a {
    min-height: 40px;
    font-size: 15px;
    font-weight: 400;
  }
`;

const Badge = styled.span`
  display: grid;
  flex: none;
  place-items: center;
  width: 34px;
  height: 34px;
  border-radius: 9px;
  background: ${token('accent')};
  color: ${token('on-accent')};
`;

const EndIcon = styled(Icon)`
  margin-left: auto;
  color: ${token('muted')};
  details[open] > summary > & {
    transform: rotate(180deg);
  }
`;

export function Sidebar({ title, entries, currentHref, linkComponent }: SidebarProps): ReactElement {
  const titleId = useId();

  const badge = ({ icon }: SidebarEntry): ReactElement | undefined =>
    icon && (
      <Badge>
        <Icon path={ICONS[icon]} />
      </Badge>
    );

  const link = ({ label, href, opensNewTab }: SidebarLink, before?: ReactElement): ReactElement => (
    <DestinationLink href={href} opensNewTab={opensNewTab} aria-current={currentState(href, currentHref)}>
      {before}
      {label}
      {opensNewTab && <EndIcon path={ICONS.newTab} />}
    </DestinationLink>
  );

  return (
    <LinkProvider linkComponent={linkComponent}>
      <Nav aria-labelledby={titleId}>
        <h2 id={titleId}>{title}</h2>
        <ul>
          {entries.map((entry, index) => (
            <li key={index} data-hobby={entry.hobby}>
              {'links' in entry ? (
                <details suppressHydrationWarning>
                  <summary
                    data-holds-current={entry.links.some(({ href }) => currentState(href, currentHref))}
                  >
                    {badge(entry)}
                    {entry.label}
                    <EndIcon path={ICONS.arrowDown} />
                  </summary>
                  <ul>
                    {entry.links.map((each, position) => (
                      <li key={position}>{link(each)}</li>
                    ))}
                  </ul>
                </details>
              ) : (
                link(entry, badge(entry))
              )}
            </li>
          ))}
        </ul>
      </Nav>
    </LinkProvider>
  );
}
