import { Link, LinkProvider, token, type LinkComponent } from '@site/primitives';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { slugify } from '../../core/slug';
import type { TimelineData, Whereabouts } from '../../core/views';
import { LinkedHeading } from '../article/LinkedHeading';
import { ReadingLayout } from '../article/ReadingLayout';
import { InlineText } from '../text/InlineText';
import { LookupsContext } from '../text/lookups';

export interface TimelineProps {
  title: string;
  description?: string;
  /** From `buildTimeline`. */
  timeline: TimelineData;
  /** For breadcrumbs. */
  whereabouts?: Whereabouts;
  /** @default 'a' */
  linkComponent?: LinkComponent;
}

const Events = styled.ol`
  margin: 1.4em 0 2.5em;
  padding: 0;
  list-style: none;
  section:last-child > & {
    margin-bottom: 0;
  }
`;

const Event = styled.li`
  display: grid;
  grid-template-columns: clamp(2.9em, 12cqi, 5.2em) minmax(0, 1fr);
  column-gap: 0.9em;
  break-inside: avoid;

  & > b {
    color: ${token('accent')};
    font: 600 1.15em/1.4 ${token('font-display')};
    text-align: right;
  }
  & > b abbr {
    color: ${token('muted')};
    font-size: 0.65em;
    text-decoration: none;
  }
  & > div {
    position: relative;
    padding: 0 0 1.4em 1.1em;
    border-left: 2px solid ${token('line')};
  }
  & > div::before {
    position: absolute;
    top: 0.55em;
    left: -6px;
    width: 10px;
    height: 10px;
    background: ${token('accent')};
    box-shadow: 0 0 0 4px ${token('paper')};
    rotate: 45deg;
    content: '';
  }
  && p {
    margin: 0;
  }
  small {
    color: ${token('muted')};
    font-size: 14px;
  }

  @container (max-width: 480px) {
    display: block;
    position: relative;
    margin-left: 5px;
    padding-left: 1.1em;
    border-left: 2px solid ${token('line')};
    & > div {
      position: static;
      padding-left: 0;
      border: 0;
    }
  }
`;

const idOf = (code: string): string => `era-${slugify(code)}`;

/** The dated events of every lore page, era by era. */
export function Timeline({
  title,
  description,
  timeline,
  whereabouts,
  linkComponent,
}: TimelineProps): ReactElement {
  const { eras, lookups } = timeline;
  const contents = eras.map(({ code, name }) => ({ id: idOf(code), title: name }));

  return (
    <LinkProvider linkComponent={linkComponent}>
      <LookupsContext.Provider value={lookups}>
        <ReadingLayout title={title} description={description} contents={contents} whereabouts={whereabouts}>
          {eras.length === 0 && <p>Nothing has been given a date yet.</p>}
          {eras.map(({ code, name, events }) => (
            <section key={code}>
              <LinkedHeading id={idOf(code)} depth={2} title={name} />
              <Events>
                {events.map(({ year, text, source }) => (
                  <Event key={source.href}>
                    <b>
                      {year} <abbr title={name}>{code}</abbr>
                    </b>
                    <div>
                      <p>
                        <InlineText run={text} />
                      </p>
                      <small>
                        <i>From</i> <Link href={source.href}>{source.title}</Link>
                        {source.context && `, in ${source.context}`}
                      </small>
                    </div>
                  </Event>
                ))}
              </Events>
            </section>
          ))}
        </ReadingLayout>
      </LookupsContext.Provider>
    </LinkProvider>
  );
}
