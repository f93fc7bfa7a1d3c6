import { checkLimit, LIMITS } from '../common/limits.js';
import { checkPixels, copyPicture, type OwnPicture, viewPicture } from '../common/pictures.js';
import { rule } from '../common/rules.js';
import { isPositiveCount } from '../common/values.js';
import { backWhiteShapes } from './backdrop.js';
import { chooseKernel, type Kind, readItems, readKindSettings, type SetHeader, SIMILARITY } from './kind.js';

/** With `width` and `height` both 0 the core chooses. */
type ImageSet = SetHeader<'images'> & { images: OwnPicture[]; width: number; height: number };

/** Over all the images of one set, at the `size` asked for. */
const MOST_RESAMPLED_PIXELS = 30_000_000;

const size = rule<[number, number]>(
  '[width, height], two positive integers',
  (value) => Array.isArray(value) && value.length === 2 && isPositiveCount(value[0]) && isPositiveCount(value[1]),
);

export const images: Kind<ImageSet> = {
  mostItems: LIMITS.denseItems,

  view(side) {
    const settings = readKindSettings(side, { ...SIMILARITY, size });
    const items = readItems(side);
    const [width, height] = settings.size ?? [0, 0];
    const remedy = `Choose a smaller ${side.name}.size.`;
    checkLimit(side.path, items.length * width * height, 'pixels once resampled', MOST_RESAMPLED_PIXELS, remedy);
    const header: SetHeader<'images'> = { kind: 'images', count: items.length, ...chooseKernel(side, settings) };
    const pictures = items.map((item, index) => viewPicture(item, `${side.path}[${index}]`));
    checkPixels(pictures, side.path);
    return { header, copy: () => ({ ...header, width, height, images: pictures.map(copyPicture) }) };
  },

  buffers: (set) => set.images.map((image) => image.data.buffer),

  pack(set) {
    for (const image of set.images) backWhiteShapes(image);
    return set;
  },
};
