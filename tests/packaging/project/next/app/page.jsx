import { findPartners } from '../../src/find-partners.js';
import { InBrowser } from './in-browser.jsx';

export const dynamic = 'force-dynamic';

export default async function Page() {
  return (
    <main>
      <p>{await findPartners()}</p>
      <InBrowser />
    </main>
  );
}
