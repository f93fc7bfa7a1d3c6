import { type Kind, type SetHeader } from './kind.js';
import { type Texts } from './texts.js';
type Header = SetHeader<'documents'> & {
    plainTerms: boolean;
};
export declare const documents: Kind<Header & {
    texts: string[];
}, Header & Texts>;
export {};
