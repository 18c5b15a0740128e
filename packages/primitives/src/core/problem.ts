/** Something wrong with a file. Parsers give the line and cause; whoever read the file adds its name. */
export interface Problem {
  /** Counted from 1. */
  line: number;
  message: string;
  /** An error stops the build and a warning does not. @default 'error' */
  severity?: 'error' | 'warning';
  /** Warnings of one kind are shown together. @default the message, less its quotations, paths and numbers */
  kind?: string;
}

/** What a parser returns: the value when it could be read, and everything that was wrong on the way. */
export interface Parsed<T> {
  value: T | undefined;
  problems: Problem[];
}
