import type { History, To, Update } from 'history';
import { useCallback, useLayoutEffect, useState } from 'react';

/** Goes to an address, or by a number of steps. */
export type Navigate = (to: To | number, options?: { replace?: boolean; state?: unknown }) => void;

/** A page is a screen's name and its props, so all that the site needs of a router is the present step. */
export function useRouter(history: History): Update & { navigate: Navigate } {
  const [step, setStep] = useState<Update>({ action: history.action, location: history.location });

  useLayoutEffect(() => {
    function follow({ action, location }: Update): void {
      // A dialog's own step has the key of the page beneath it, which is to see no navigation.
      setStep((last) => (last.location.key === location.key ? last : { action, location }));
    }
    follow(history);
    return history.listen(follow);
  }, [history]);

  const navigate = useCallback<Navigate>(
    (to, { replace, state } = {}) =>
      typeof to === 'number' ? history.go(to) : history[replace ? 'replace' : 'push'](to, state),
    [history],
  );
  return { ...step, navigate };
}
