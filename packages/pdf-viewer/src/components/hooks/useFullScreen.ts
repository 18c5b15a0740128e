import { useEffect, useState, type RefObject } from 'react';

export interface FullScreen {
  isOn: boolean;
  toggle: () => void;
}

/** Where the browser refuses real full screen, as an iPhone does, `isOn` asks for the window to be filled. */
export function useFullScreen(elementRef: RefObject<HTMLElement | null>): FullScreen {
  const [isOn, setOn] = useState(false);

  useEffect(() => {
    const follow = (): void => setOn(document.fullscreenElement === elementRef.current);
    document.addEventListener('fullscreenchange', follow);
    return () => document.removeEventListener('fullscreenchange', follow);
  }, [elementRef]);

  function toggle(): void {
    if (document.fullscreenElement) void document.exitFullscreen();
    else if (isOn || !document.fullscreenEnabled) setOn(!isOn);
    else elementRef.current?.requestFullscreen().catch(() => setOn(true));
  }

  return { isOn, toggle };
}
