export interface SampleFile {
  name: string;
  type: string;
  content: string;
}

export interface Credit {
  text: string;
  url: string;
  licenceName: string;
  licenceText: string;
}

export interface SampleInfo {
  title: string;
  description: string;
  credit: Credit;
}

/** A sample as it is built: two shuffled sets of files. `answer[i]` is the true partner in `b` of `a[i]`. */
export interface Sample extends SampleInfo {
  a: SampleFile[];
  b: SampleFile[];
  answer: number[];
}
