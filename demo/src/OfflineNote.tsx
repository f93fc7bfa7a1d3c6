import { useEffect, useState } from 'preact/hooks';

/** Only a page that the service worker itself delivered can use threads, and a reload unasked could interrupt work. */
export function OfflineNote() {
  const [ready, setReady] = useState(false);
  useEffect(() => void navigator.serviceWorker?.ready.then(() => setReady(true)), []);
  if (!ready) return null;
  return (
    <p>
      This page now works offline.{' '}
      {!crossOriginIsolated && navigator.hardwareConcurrency > 1 && 'After a reload, it solves on several threads.'}
    </p>
  );
}
