import { findPartners } from './find-partners.js';

findPartners().then(postMessage, (error) => postMessage(error.message));
