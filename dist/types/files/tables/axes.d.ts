type Numbers = {
    heading: string;
    sample: string[];
};
/** More axes than this are one embedding. */
export declare const MOST_ATTRIBUTES = 12;
/** The columns of an embedding that is spread over many, such as "e0" to "e383". `width` is that of their table. */
export declare function findEmbedding<Each extends Numbers>(numbers: Each[], width?: number): Each[];
/** Whether columns of numbers mean something by their headings, though they are many, or numbered as "q1" is. */
export declare function areScores(numbers: Numbers[]): boolean;
export {};
