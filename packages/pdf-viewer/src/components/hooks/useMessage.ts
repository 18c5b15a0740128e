import { useEffect, useState } from 'react';

/** Long enough to read twice. */
const LIFETIME = 20_000;

/** A message that goes away by itself. */
export function useMessage(): [message: string | undefined, show: (message: string | undefined) => void] {
  const [shown, setShown] = useState<{ message?: string }>({});
  useEffect(() => {
    if (shown.message === undefined) return;
    const timer = setTimeout(() => setShown({}), LIFETIME);
    return () => clearTimeout(timer);
  }, [shown]);
  return [shown.message, (message) => setShown({ message })];
}
