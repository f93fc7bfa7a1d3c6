import { fetchAndReadArchive } from './read-archive.js';
import { show } from './show.js';

show(fetchAndReadArchive());
