import { recordJump, retrace, type Direction, type JumpHistory } from '../../core/jumpHistory';
import { Observable } from '../Observable';
import type { Target } from '../pages/offsetTo';
import type { Stage } from '../pages/Stage';
import type { Place } from '../pages/types';

/** Moves that can be retraced. They stay out of the browser's history, which is the host's. */
export class Jumps extends Observable<JumpHistory<Place>> {
  readonly #stage: Stage;

  constructor(stage: Stage) {
    super({ back: [], forward: [] });
    this.#stage = stage;
  }

  /** Remembers the present place as one to come back to. */
  mark(): void {
    const { place } = this.#stage;
    const last = this.get().back.at(-1);
    const isMarked = last?.page === place.page && Math.abs(last.y - place.y) < 0.01;
    this.update(isMarked ? { forward: [] } : recordJump(this.get(), place));
  }

  to(target: Target): Promise<boolean> {
    this.mark();
    return this.#stage.show(target);
  }

  /** Returns false when there is nowhere to go. */
  retrace(direction: Direction): boolean {
    const step = retrace(this.get(), direction, this.#stage.place);
    if (!step) return false;
    this.update(step.history);
    void this.#stage.show({ page: step.place.page, corner: step.place });
    return true;
  }
}
