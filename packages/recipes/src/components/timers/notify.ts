import type { Timer } from '../../stores/timers';

export function notificationPermission(): NotificationPermission | 'unavailable' {
  return typeof Notification === 'undefined' ? 'unavailable' : Notification.permission;
}

export async function notify({ id, label, recipeTitle }: Timer): Promise<void> {
  if (notificationPermission() !== 'granted') return;
  // The tag makes one notification of it, however many tabs are open.
  const options = { body: `${recipeTitle}: ${label}`, tag: id, requireInteraction: true };
  try {
    new Notification('Time is up', options).onclick = () => focus();
  } catch {
    // Phones notify only through a service worker.
    await (await navigator.serviceWorker?.getRegistration())?.showNotification('Time is up', options);
  }
}
