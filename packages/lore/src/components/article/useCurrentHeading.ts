import { useEffect, useState } from 'react';

/** A heading is being read once it has passed this far up the window. */
const READING_LINE = 0.25;

/** The id of the last of these headings that the reader has scrolled to. */
export function useCurrentHeading(ids: string[]): string | undefined {
  const [current, setCurrent] = useState<string>();
  const joinedIds = ids.join(' ');

  useEffect(() => {
    const headings = joinedIds.split(' ').flatMap((id) => document.getElementById(id) ?? []);
    function update(): void {
      const line = window.innerHeight * READING_LINE;
      setCurrent(headings.findLast((heading) => heading.getBoundingClientRect().top <= line)?.id);
    }
    const frame = requestAnimationFrame(update);
    document.addEventListener('scroll', update, { passive: true, capture: true });
    return () => {
      cancelAnimationFrame(frame);
      document.removeEventListener('scroll', update, { capture: true });
    };
  }, [joinedIds]);

  return current;
}
