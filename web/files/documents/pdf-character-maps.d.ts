// scripts/pdf-modules.mjs writes this module into dist/.

/** The standard maps that Chinese, Japanese and Korean fonts name, in base64, by pdf.js's name for their file. */
export declare const characterMaps: Map<string, string>;
