export interface SampleFile {
  name: string;
  content: string;
}

export interface Credit {
  text: string;
  url: string;
  licenceName: string;
  licenceText: string;
}

export interface Sample {
  description: string;
  credit: Credit;
  /** One set of files for each place that the sample's mode has. */
  sets: SampleFile[][];
  /** With two sets: the name of the true partner of each file in the first. */
  answer?: Record<string, string>;
}
