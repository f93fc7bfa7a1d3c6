/** The value that occurs most often; of several, the one seen last. */
export declare function commonest<T>(values: T[]): T;
