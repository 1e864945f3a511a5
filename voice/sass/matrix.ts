/** Row after row. */
export interface Matrix {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float32Array;
}

/** Every row of `left` dotted with every row of `right`: left × rightᵀ. */
export type Products = (left: Matrix, right: Matrix) => Promise<Matrix>;

export function rowOf({ columns, data }: Matrix, row: number): Float32Array {
  return data.subarray(row * columns, (row + 1) * columns);
}

export function rowsOf(matrix: Matrix): Float32Array[] {
  return Array.from({ length: matrix.rows }, (_, row) => rowOf(matrix, row));
}

/** Each piece holds one or more whole rows. */
export function stack(pieces: readonly Float32Array[], columns: number): Matrix {
  const data = new Float32Array(pieces.reduce((sum, piece) => sum + piece.length, 0));
  let offset = 0;
  for (const piece of pieces) {
    data.set(piece, offset);
    offset += piece.length;
  }
  return { rows: data.length / columns, columns, data };
}

export function transpose({ rows, columns, data }: Matrix): Matrix {
  const turned = new Float32Array(data.length);
  for (let row = 0; row < rows; row++)
    for (let column = 0; column < columns; column++)
      turned[column * rows + row] = data[row * columns + column] as number;
  return { rows: columns, columns: rows, data: turned };
}

export function dot(left: ArrayLike<number>, right: ArrayLike<number>): number {
  let sum = 0;
  for (let at = 0; at < left.length; at++) sum += (left[at] as number) * (right[at] as number);
  return sum;
}

/** `target += factor × source` */
export function addScaled(target: Float32Array, source: ArrayLike<number>, factor: number): void {
  for (let at = 0; at < target.length; at++) target[at] = (target[at] as number) + factor * (source[at] as number);
}

export function meanOf(vectors: readonly Float32Array[]): Float32Array {
  const mean = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) addScaled(mean, vector, 1 / vectors.length);
  return mean;
}

/** In place. */
export function softmax(values: Float32Array): Float32Array {
  let top = -Infinity;
  for (let at = 0; at < values.length; at++) if ((values[at] as number) > top) top = values[at] as number;
  let sum = 0;
  for (let at = 0; at < values.length; at++) {
    const weight = Math.exp((values[at] as number) - top);
    values[at] = weight;
    sum += weight;
  }
  for (let at = 0; at < values.length; at++) values[at] = (values[at] as number) / sum;
  return values;
}

/** The places of the `count` largest values, largest first. Of equals the earlier wins, and -Infinity never does. */
export function largest(values: Float32Array, count: number): number[] {
  const places: number[] = [];
  let floor = -Infinity;
  for (let place = 0; place < values.length; place++) {
    const value = values[place] as number;
    if (!(value > floor)) continue;
    const after = places.findLastIndex((other) => (values[other] as number) >= value);
    places.splice(after + 1, 0, place);
    if (places.length > count) places.pop();
    if (places.length === count) floor = values[places[count - 1] as number] as number;
  }
  return places;
}
