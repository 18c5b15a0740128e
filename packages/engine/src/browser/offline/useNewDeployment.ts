import { useEffect, useRef } from 'react';
import { serviceWorkers } from './registration';

function checkForDeployment(): void {
  if (document.hidden || !serviceWorkers()?.controller) return;
  serviceWorkers()
    ?.ready.then((registration) => registration.update())
    .catch(() => undefined);
}

/**
 * Moves to a new deployment when the visitor next changes page, and at no other time, so that
 * nobody is interrupted in the middle of a recipe.
 */
export function useNewDeployment(pathname: string): void {
  const isOutdated = useRef(false);

  useEffect(() => {
    const workers = serviceWorkers();
    // The first worker to take control comes from this same deployment.
    let hasHadWorker = Boolean(workers?.controller);
    function noteChange(): void {
      isOutdated.current = hasHadWorker;
      hasHadWorker = true;
    }
    workers?.addEventListener('controllerchange', noteChange);
    document.addEventListener('visibilitychange', checkForDeployment);
    return () => {
      workers?.removeEventListener('controllerchange', noteChange);
      document.removeEventListener('visibilitychange', checkForDeployment);
    };
  }, []);

  useEffect(() => {
    if (isOutdated.current) location.reload();
    else checkForDeployment();
  }, [pathname]);
}
