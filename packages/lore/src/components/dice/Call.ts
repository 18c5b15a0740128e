import type { Roll, TableResult } from '../../core/dice/types';
import type { TableNode } from '../../core/tree';

/** A press on something that rolls. */
export interface Call {
  roll: Roll;
  button: HTMLElement;
  table?: { node: TableNode; mark: (result: TableResult | undefined) => void };
}
