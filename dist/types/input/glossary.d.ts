import type { GlossaryEntry } from '../common/types.js';
import type { SetSnapshot } from '../sets/object-set.js';
/** A checked copy, with every weight filled in. */
export declare function readGlossary(entries: unknown, path?: string, code?: string): GlossaryEntry[];
/** `needer` names what needs the texts. */
export declare function checkHaveTexts(sets: Record<'a' | 'b', SetSnapshot>, needer: string, code: string): void;
export declare function snapshotGlossary(entries: unknown[] | undefined, sets: Record<'a' | 'b', SetSnapshot>): GlossaryEntry[];
