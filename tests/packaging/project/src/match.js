import { findPartners } from './find-partners.js';
import { show } from './show.js';

show(findPartners());
