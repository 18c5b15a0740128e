import { useContext, type ReactNode } from 'react';
import type { PartNode } from '../../core/tree';
import { LookupsContext } from './lookups';

export function HostedPart({ node }: { node: PartNode }): ReactNode {
  const { Part } = useContext(LookupsContext);
  return Part ? <Part {...node.part} /> : node.text;
}
