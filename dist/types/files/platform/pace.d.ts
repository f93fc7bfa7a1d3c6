import type { Pace } from '../common/source.js';
export declare function createPace(signal?: AbortSignal): Pace;
