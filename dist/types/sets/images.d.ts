import { type OwnPicture } from '../common/pictures.js';
import { type Kind, type SetHeader } from './kind.js';
/** With `width` and `height` both 0 the core chooses. */
type ImageSet = SetHeader<'images'> & {
    images: OwnPicture[];
    width: number;
    height: number;
};
export declare const images: Kind<ImageSet>;
export {};
