export interface Rule<T> {
    /** Completes the sentence "… must be". */
    expected: string;
    accepts(value: unknown): value is T;
}
export type Rules = Record<string, Rule<unknown>>;
export type Settings<R> = {
    [Name in keyof R]?: R[Name] extends Rule<infer T> ? T : never;
};
export declare function rule<T>(expected: string, accepts: (value: unknown) => boolean): Rule<T>;
export declare function oneOf<const T>(...choices: T[]): Rule<T>;
export declare const positiveInteger: Rule<number>;
export declare const positiveNumber: Rule<number>;
export declare function readSetting<T>(value: unknown, path: string, { accepts, expected }: Rule<T>): T | undefined;
/** Returns a checked copy. `owner` names what the settings belong to, for the refusal of an unknown one. */
export declare function readSettings<R extends Rules>(given: unknown, path: string, rules: R, owner: string): Settings<R>;
