import type { Picture } from './types.js';
export type OwnPicture = Picture & {
    data: Uint8Array<ArrayBuffer>;
};
export declare function checkPixels(pictures: Picture[], path: string): void;
export declare function copyPicture({ width, height, data }: Picture): OwnPicture;
export declare function viewPicture(item: unknown, path: string): Picture;
