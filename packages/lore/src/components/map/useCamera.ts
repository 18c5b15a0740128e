import { useHydrated } from '@site/primitives';
import { useCallback, useEffect, useRef, useState } from 'react';
import type { ReactZoomPanPinchProps, ReactZoomPanPinchRef } from 'react-zoom-pan-pinch';

/** A point on the map, as fractions of its width and height. */
interface Spot {
  x: number;
  y: number;
}

/** The spot in the middle of the frame, and the zoom. It holds whatever the frame's size. */
export interface Viewpoint extends Spot {
  scale: number;
}

interface Camera {
  /** The props for `TransformWrapper`. */
  options: ReactZoomPanPinchProps;
  zoomBy: (factor: number) => void;
  showAll: () => void;
  zoomTo: (spot: Spot) => void;
  /** Pans to a spot, unless it is already in view. */
  reveal: (spot: Spot) => void;
  returnTo: (viewpoint: Viewpoint) => void;
  /** Reports the viewpoint now and on every move, until the function that it returns is called. */
  watch: (listener: (viewpoint: Viewpoint) => void) => (() => void) | undefined;
}

const MAX_SCALE = 4;
const CLOSE_SCALE = 1.6;
/** A pin nearer than this to the frame's edge, in pixels, counts as out of view. */
const EDGE = 24;

/** Sizes in pixels, the sheet's before it is scaled. */
function measure({ instance }: ReactZoomPanPinchRef): Record<'frame' | 'sheet', Spot> {
  const sizeOf = (box: HTMLElement | null): Spot => ({ x: box?.offsetWidth ?? 0, y: box?.offsetHeight ?? 0 });
  return { frame: sizeOf(instance.wrapperComponent), sheet: sizeOf(instance.contentComponent) };
}

function positionInFrame(view: ReactZoomPanPinchRef, { x, y }: Spot): Spot {
  const { sheet } = measure(view);
  const { scale, positionX, positionY } = view.instance.state;
  return { x: positionX + x * sheet.x * scale, y: positionY + y * sheet.y * scale };
}

function viewpointOf(view: ReactZoomPanPinchRef): Viewpoint {
  const { frame, sheet } = measure(view);
  const { scale, positionX, positionY } = view.instance.state;
  return {
    x: (frame.x / 2 - positionX) / (sheet.x * scale),
    y: (frame.y / 2 - positionY) / (sheet.y * scale),
    scale,
  };
}

/** Puts a spot as near the middle as the map's edges allow. It does not glide, so focus can follow at once. */
function centreOn(view: ReactZoomPanPinchRef, spot: Spot, scale: number): void {
  const { frame, sheet } = measure(view);
  const offset = (axis: keyof Spot): number => {
    const slack = frame[axis] - sheet[axis] * scale;
    if (slack > 0) return slack / 2;
    return Math.min(0, Math.max(slack, frame[axis] / 2 - spot[axis] * sheet[axis] * scale));
  };
  void view.setTransform(offset('x'), offset('y'), scale, 0);
}

/** Scrolls the page until the whole frame shows, which leaves room for both a pin and its card. */
function showFrame({ instance }: ReactZoomPanPinchRef): void {
  instance.wrapperComponent?.scrollIntoView({ block: 'nearest' });
}

export function useCamera(): Camera {
  const ref = useRef<ReactZoomPanPinchRef>(null);
  const isStill = useHydrated() && matchMedia('(prefers-reduced-motion: reduce)').matches;
  const animationTime = isStill ? 0 : 200;

  // Zooming out stops where the whole map fits, which depends on the frame.
  const [minScale, setMinScale] = useState(1);
  useEffect(() => {
    const view = ref.current;
    if (!view?.instance.wrapperComponent) return;
    // The library's `centerOnInit` runs again a moment later, and would undo a zoom to the selected pin.
    centreOn(view, { x: 0.5, y: 0.5 }, 1);
    const observer = new ResizeObserver(() => {
      const { frame, sheet } = measure(view);
      setMinScale(Math.min(frame.x / sheet.x, frame.y / sheet.y) || 1);
    });
    observer.observe(view.instance.wrapperComponent);
    return () => observer.disconnect();
  }, []);

  const zoomTo = useCallback((spot: Spot) => {
    const view = ref.current;
    if (!view) return;
    centreOn(view, spot, Math.max(view.instance.state.scale, CLOSE_SCALE));
    showFrame(view);
  }, []);

  const returnTo = useCallback<Camera['returnTo']>((viewpoint) => {
    if (ref.current) centreOn(ref.current, viewpoint, viewpoint.scale);
  }, []);

  const watch = useCallback<Camera['watch']>((listener) => {
    const view = ref.current;
    if (!view) return undefined;
    const report = (): void => listener(viewpointOf(view));
    report();
    return view.instance.onTransform(report);
  }, []);

  return {
    options: {
      ref,
      minScale,
      maxScale: MAX_SCALE,
      centerZoomedOut: true,
      disablePadding: true,
      wheel: { step: 0.003 },
      // At the map's edge a swipe scrolls the page, so the map cannot trap a thumb.
      panning: { releaseAtBounds: true, velocityDisabled: isStill },
      keyboard: { disabled: false, panStep: 80, zoomStep: 0.4, animationTime },
      doubleClick: { animationTime, excluded: ['a'] },
    },
    zoomBy(factor) {
      const step = (ref.current?.instance.state.scale ?? 1) * (factor - 1);
      void (step > 0 ? ref.current?.zoomIn(step, animationTime) : ref.current?.zoomOut(-step, animationTime));
    },
    showAll: () => void ref.current?.centerView(minScale, animationTime),
    zoomTo,
    returnTo,
    watch,
    reveal(spot) {
      if (!ref.current) return;
      const { frame } = measure(ref.current);
      const { x, y } = positionInFrame(ref.current, spot);
      const isInView = x > EDGE && y > EDGE && x < frame.x - EDGE && y < frame.y - EDGE;
      if (!isInView) centreOn(ref.current, spot, ref.current.instance.state.scale);
      showFrame(ref.current);
    },
  };
}
