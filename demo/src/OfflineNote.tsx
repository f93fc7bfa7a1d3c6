import { useEffect, useState } from 'preact/hooks';

/** Only a page that the service worker itself delivered can use threads, and a reload unasked could interrupt work. */
export function OfflineNote() {
  const [ready, setReady] = useState(false);
  const [hasUpdate, setHasUpdate] = useState(false);
  useEffect(() => {
    void navigator.serviceWorker?.ready.then((registration) => {
      function check() {
        setHasUpdate(Boolean(registration.waiting));
        registration.installing?.addEventListener('statechange', check);
      }
      registration.addEventListener('updatefound', check);
      check();
      setReady(true);
    });
  }, []);
  if (hasUpdate)
    return <p>A new version is ready. It opens once you have closed every tab of this page, and your work stays.</p>;
  if (!ready) return null;
  return (
    <p>
      This page now works offline.{' '}
      {!crossOriginIsolated && navigator.hardwareConcurrency > 1 && 'After a reload, it solves on several threads.'}
    </p>
  );
}
