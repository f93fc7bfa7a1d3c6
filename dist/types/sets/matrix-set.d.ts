import { type DenseMatrix, type MatrixView } from '../matrices/matrix.js';
import { type KernelChoice, type SetHeader, type SetView, type Side } from './kind.js';
export type MatrixSet<Name extends string> = SetHeader<Name> & {
    matrix: DenseMatrix;
};
export declare function viewRows(side: Side): MatrixView;
export declare function viewMatrixSet<Name extends string>(kind: Name, rows: MatrixView, choice: KernelChoice): SetView<MatrixSet<Name>>;
export declare const matrixBuffers: ({ matrix }: MatrixSet<string>) => ArrayBuffer[];
