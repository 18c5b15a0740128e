import { debounce } from '../lifetime';
import type { Viewer } from './types';

const REST_DELAY = 150;
/** Beyond this many screens a glide would fetch and draw every page on the way. */
const MAX_GLIDE_SCREENS = 2.5;
/** A shorter distance is not animated, or a held key would keep restarting the animation. */
const MAX_STEP = 100;

const prefersReducedMotion = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

interface ScrollListeners {
  /** The reader is scrolling by hand. */
  onScroll: () => void;
  /** They have stopped. */
  onRest: () => void;
}

/** Moves the scrolling area, and tells its own movements from the reader's. */
export class Scroller {
  readonly #viewer: Viewer;
  #destination: number | undefined;
  #isGliding = false;

  constructor(viewer: Viewer, signal: AbortSignal, { onScroll, onRest }: ScrollListeners) {
    this.#viewer = viewer;
    const { container } = viewer;
    const isOurs = (): boolean =>
      this.#isGliding || Math.abs(container.scrollTop - (this.#destination ?? NaN)) < 2;
    const endGlide = (): void => void (this.#isGliding = false);
    const awaitRest = debounce(() => isOurs() || onRest(), REST_DELAY, signal);

    const handleScroll = (): void => {
      if (Math.abs(container.scrollTop - (this.#destination ?? NaN)) < 2) endGlide();
      if (isOurs()) return;
      this.#destination = undefined;
      onScroll();
      awaitRest();
    };
    container.addEventListener('scroll', handleScroll, { signal });
    for (const interruption of ['wheel', 'pointerdown', 'scrollend']) {
      container.addEventListener(interruption, endGlide, { signal, passive: true });
    }
  }

  /** How far a glide in progress has still to go. */
  get remaining(): number {
    return this.#isGliding ? (this.#destination ?? 0) - this.#viewer.container.scrollTop : 0;
  }

  /** Scrolls as the reader would by hand. */
  nudge(y: number): void {
    const isSmooth = Math.abs(y) > MAX_STEP && !prefersReducedMotion();
    this.#isGliding = false;
    this.#viewer.container.scrollBy({ top: y, behavior: isSmooth ? 'smooth' : 'instant' });
  }

  /** Centres an element along any axis on which it is out of sight. */
  reveal(element: Element): void {
    if (!element.isConnected) return;
    const { container } = this.#viewer;
    const frame = container.getBoundingClientRect();
    const box = element.getBoundingClientRect();
    const shift = (start: number, size: number, room: number): number =>
      start >= 0 && start + size <= room ? 0 : start + (size - room) / 2;
    this.moveBy(
      shift(box.x - frame.x, box.width, container.clientWidth),
      this.remaining + shift(box.y - frame.y - this.remaining, box.height, container.clientHeight),
      { glide: true },
    );
  }

  moveBy(x: number, y: number, { glide = false } = {}): void {
    const { container } = this.#viewer;
    const top = Math.max(
      Math.min(container.scrollTop + y, container.scrollHeight - container.clientHeight),
      0,
    );
    const distance = Math.abs(top - container.scrollTop);
    const isNear = distance >= 2 && distance < container.clientHeight * MAX_GLIDE_SCREENS;
    this.#isGliding = glide && isNear && !prefersReducedMotion();
    this.#destination = top;
    container.scrollTo({
      top,
      left: container.scrollLeft + x,
      behavior: this.#isGliding ? 'smooth' : 'instant',
    });
    this.#viewer.update();
  }
}
