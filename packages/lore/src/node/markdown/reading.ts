import type { Problem } from '@site/primitives/core';
import type { Definition, Node } from 'mdast';
import type { Era } from '../../core/tree';

/** What is known while one file is read. */
export interface Reading {
  path: string;
  eras: Era[];
  /** The targets of `[text][name]` links. */
  definitions: Map<string, Definition>;
  makeId: (text: string) => string;
  problems: Problem[];
}

export function lineOf(node: Node): number {
  return node.position?.start.line ?? 1;
}

export function fail(reading: Reading, node: Node, message: string): void {
  reading.problems.push({ line: lineOf(node), message });
}

export function warn(reading: Reading, node: Node, message: string): void {
  reading.problems.push({ line: lineOf(node), message, severity: 'warning' });
}

/** An address as its author meant it, whether or not it was percent-encoded. */
export function decodeAddress(address: string): string {
  try {
    return decodeURIComponent(address);
  } catch {
    return address;
  }
}
