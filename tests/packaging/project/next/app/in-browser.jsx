'use client';
import { useEffect } from 'react';
import { findPartners } from '../../src/find-partners.js';
import { fetchAndReadArchive } from '../../src/read-archive.js';
import { show } from '../../src/show.js';

export function InBrowser() {
  useEffect(() => {
    show(Promise.all([findPartners(), fetchAndReadArchive()]).then((answers) => answers.join(' ')));
  }, []);
  return <p>Rendered first on the server</p>;
}
