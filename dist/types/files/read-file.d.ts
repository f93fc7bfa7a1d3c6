import { CksError } from '../common/error.js';
import type { Picture } from '../common/types.js';
import { type Contents, type Reading, type Source } from './common/source.js';
import { type TableFile } from './tables/read-table-file.js';
export type FileContents = TableFile | ({
    kind: 'images';
} & Contents<Picture>);
export type NamedContents = FileContents & {
    name: string;
    bytes: number;
};
export type Kind = FileContents['kind'];
export declare function otherKind(kind: Kind): CksError;
export declare function readFile(source: Source, reading: Reading): Promise<FileContents>;
