export interface Section {
  /** It stands between <!-- marker --> and <!-- /marker --> in docs/paper.md. */
  marker: string;
  title: string;
  markdown: string;
}

/** Yields each section as soon as it is known, so that a run which is cut short keeps what it has finished. */
export type Experiment = (corpusFolder: string, runs: number) => AsyncGenerator<Section>;
