/** One row of the benchmark's report. */
export interface Measurement {
  what: string;
  measured: string;
}
