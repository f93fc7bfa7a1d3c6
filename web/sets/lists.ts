/** List k is values[offsets[k]] up to, but not including, values[offsets[k + 1]]. */
export interface Lists {
  offsets: Int32Array;
  values: Int32Array;
}

/** Integers that are appended one by one, at four bytes each. Only the first `length` of `data` count. */
export class GrowingInts {
  data = new Int32Array(1024);
  length = 0;

  push(value: number): void {
    if (this.length === this.data.length) {
      const larger = new Int32Array(2 * this.length);
      larger.set(this.data);
      this.data = larger;
    }
    this.data[this.length++] = value;
  }

  view(): Int32Array {
    return this.data.subarray(0, this.length);
  }
}
