import { type OwnPicture } from '../../common/pictures.js';
import type { DenseMatrix } from '../../matrices/matrix.js';
export interface ObjectCell {
    row: number;
    value: unknown;
}
interface Place {
    name: string;
    /** Of the records. */
    path: string;
    /** Of the rows. */
    count: number;
}
export interface EmbeddingColumn {
    name: string;
    type: 'embedding';
    /** An empty cell's row is zeros. */
    matrix: DenseMatrix;
    filled: Uint8Array;
}
export interface ImageColumn {
    name: string;
    type: 'image';
    /** An empty cell's picture is one white pixel. */
    images: OwnPicture[];
    width: 0;
    height: 0;
    filled: Uint8Array;
}
export declare function viewEmbeddings(cells: ObjectCell[], { name, path, count }: Place): () => EmbeddingColumn;
export declare function viewImages(cells: ObjectCell[], { name, path, count }: Place): () => ImageColumn;
export {};
