import type { Picture } from '../common/types.js';
/** Images are compared over white, where a white shape would vanish. This lays such a one over black, in place. */
export declare function backWhiteShapes({ data }: Picture): void;
