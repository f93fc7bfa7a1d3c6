import type { Method } from '../protocol/messages.js';
import type { SetView } from '../sets/kind.js';
import { type SetSnapshot } from '../sets/object-set.js';
type View = SetView<SetSnapshot>;
export declare function viewSides(a: unknown, b: unknown, method: Method): {
    a: View;
    b: View;
};
export {};
