/** A place in a call's arguments that a message speaks of. */
export interface Mention {
    /** As the message has it, such as `a.vectors[3][0]`. */
    text: string;
    /** The argument or option that holds the place, such as 'a', 'target' or 'options.minConfidence'. */
    argument: string;
    /** The index of the item, row or pair within it. */
    item?: number;
    /** The index within that row or pair. */
    column?: number;
}
/** Every refusal. The message names the argument, the item and the remedy. */
export declare class CksError extends Error {
    readonly name = "CksError";
    /** Such as 'invalid-input', 'invalid-option' or 'too-large'. docs/api.md and docs/files.md list them all. */
    readonly code: string;
    /** The argument or option at fault, such as 'a' or 'options.known', if one is. */
    readonly argument?: string;
    /** The index of its item, row or pair that is at fault, if one is. */
    readonly item?: number;
    /** The message in pieces, so that a command or a page can call each place by the name that its user knows. */
    readonly parts: readonly (string | Mention)[];
    /** The first place that the message mentions is the one at fault, unless `argument` is given. */
    constructor(code: string, message: string | CksError['parts'], options?: {
        cause?: unknown;
        argument?: string;
    });
}
