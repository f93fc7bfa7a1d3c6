/** The lines that are not empty, each split at spaces and tabs. They are cut one by one, as there may be millions. */
export declare function splitLines(text: string): Generator<{
    number: number;
    words: string[];
}>;
