import type { GroupSettings } from '../protocol/messages.js';
export declare function readGroupConstraints({ known, forbidden }: {
    known?: unknown[];
    forbidden?: unknown[];
}, count: number): Pick<GroupSettings, 'known' | 'forbidden'>;
