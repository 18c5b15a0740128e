import { readZoom, type Zoom } from './zoom';

/** A destination in a PDF: its name, or a page reference followed by a position. */
export type Destination = string | unknown[];

/** What a link asks of the reader. */
export interface LinkRequest {
  page?: number;
  search?: string;
  zoom?: Zoom;
  destination?: Destination;
}

function readDestination(text: string): Destination {
  try {
    const explicit: unknown = JSON.parse(text);
    return Array.isArray(explicit) ? explicit : text;
  } catch {
    return text;
  }
}

/** Reads `#page=12&search=giant&zoom=150&nameddest=Giants`, leaving out whatever makes no sense. */
export function parseFragment(fragment: string): LinkRequest {
  const parameters = new Map<string, string>();
  new URLSearchParams(fragment.replace(/^#/, '')).forEach((value, name) =>
    parameters.set(name.toLowerCase(), value),
  );
  const page = Number(parameters.get('page'));
  const search = parameters
    .get('search')
    ?.replace(/^"(.*)"$/, '$1')
    .trim();
  const zoomText = parameters.get('zoom') ?? '';
  const zoom = readZoom(zoomText) ?? readZoom(Number.parseFloat(zoomText) / 100);
  const destination = parameters.get('nameddest');
  return {
    ...(Number.isInteger(page) && page >= 1 && { page }),
    ...(search && { search }),
    ...(zoom && { zoom }),
    ...(destination && { destination: readDestination(destination) }),
  };
}

export function destinationFragment(destination: Destination): string {
  const nameddest = typeof destination === 'string' ? destination : JSON.stringify(destination);
  return `#${new URLSearchParams({ nameddest })}`;
}
