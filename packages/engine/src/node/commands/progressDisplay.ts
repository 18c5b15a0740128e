const BAR_WIDTH = 24;
/** A log gets a line at each of this many steps, where a terminal gets one line that is redrawn. */
const LOG_STEPS = 10;
const CLEAR_LINE = '\r\u001b[K';

export interface ProgressDisplay {
  show: (progress: { stage: string; done: number; total: number }) => void;
  /** Takes an unfinished bar off the screen, to make way for a message. */
  clear: () => void;
}

export function createProgressDisplay(output: {
  isTTY?: boolean;
  write: (text: string) => unknown;
}): ProgressDisplay {
  let loggedStep = '';

  return {
    show({ stage, done, total }) {
      if (output.isTTY) {
        const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
        output.write(
          `${CLEAR_LINE}${stage.padEnd(6)} ${bar} ${done} of ${total}${done === total ? '\n' : ''}`,
        );
        return;
      }
      const step = `${stage} ${Math.floor((LOG_STEPS * done) / total)}`;
      if (step !== loggedStep) output.write(`${stage}: ${done} of ${total}\n`);
      loggedStep = step;
    },
    clear() {
      if (output.isTTY) output.write(CLEAR_LINE);
    },
  };
}
