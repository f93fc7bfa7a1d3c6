export declare const LIMITS: {
    /** In one set under 'auto', where a number is kept for every two items. */
    denseItems: number;
    /** In one set under 'auto', where none is: both sets are of one kind, and that kind allows it. */
    sparseItems: number;
    /** The same, when both sets are records. */
    records: number;
    /** In one set under the other methods. */
    items: {
        cks: number;
        ks: number;
        'ks-p': number;
        lsom: number;
        manifold: number;
        cca: number;
        length: number;
    };
    layout: {
        items: number;
        cells: number;
        points: number;
    };
    /** On one side of `align`, over all the texts. */
    align: {
        sentences: number;
        characters: number;
    };
    /** In one matrix, such as the costs of `assign` or a set's vectors. */
    entries: number;
    /** In one set of records, not counting those that are empty throughout. */
    columns: number;
    edges: number;
    /** In sparse `hints`. */
    hintPairs: number;
    glossaryEntries: number;
    /** On either side of `fitMap`. */
    mapColumns: number;
    /** Over all the documents or labels of one set. */
    characters: number;
    /** Over all the cells of one set of records. */
    recordCharacters: number;
};
export declare function checkLimit(path: string, amount: number, unit: string, limit: number, remedy: string): void;
