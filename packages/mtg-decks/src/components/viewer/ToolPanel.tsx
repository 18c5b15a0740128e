import { useLoaded } from '@site/primitives';
import type { ComponentType, ReactElement } from 'react';
import type { DeckCard } from '../../core/analysis/deckCard';
import type { CardDataProps } from '../../lookup/useCards';
import { Notice } from '../Notice';

export interface ToolProps {
  cards: DeckCard[];
  title?: string;
  data: CardDataProps;
}

const TOOLS = {
  Statistics: async () => (await import('../tools/Statistics')).Statistics,
  'Sample hand': async () => (await import('../tools/SampleHand')).SampleHand,
  Tokens: async () => (await import('../tools/Tokens')).Tokens,
  Export: async () => (await import('../tools/Export')).Export,
};

export type Tool = keyof typeof TOOLS;

/** A tab whose code is downloaded when it is first opened. */
export function ToolPanel({ tool, ...props }: ToolProps & { tool: Tool }): ReactElement {
  const { value: Panel, error, retry } = useLoaded<ComponentType<ToolProps>>(TOOLS[tool], tool);
  if (Panel) return <Panel {...props} />;
  return error ? <Notice onRetry={retry}>This view could not be loaded.</Notice> : <Notice>Loading…</Notice>;
}
