// Matrix products by the ONNX runtime. transformers.js has a `matmul`, but it takes no thread count and no transpose.
import type { Matrix, Products } from './matrix.ts';

export interface Runtime {
  create(
    model: Uint8Array,
    options: object,
  ): Promise<{ run(inputs: Record<string, unknown>): Promise<{ y: { data: Float32Array } }> }>;
}

// Protocol buffers, for values and lengths below 128. The field numbers are those of onnx.proto.
const integer = (field: number, value: number): number[] => [field << 3, value];
const nested = (field: number, ...parts: number[][]): number[] => [
  (field << 3) | 2,
  parts.flat().length,
  ...parts.flat(),
];
const text = (field: number, value: string): number[] => nested(field, [...Buffer.from(value)]);
const floatTensor = (field: number, name: string): number[] =>
  nested(field, text(1, name), nested(2, nested(1, integer(1, 1))));

const TRANSPOSE_B = nested(5, text(1, 'transB'), integer(3, 1), [0xa0, 0x01, 2] /* type (field 20): INT */);
const NODE = nested(1, text(1, 'a'), text(1, 'b'), text(2, 'y'), text(4, 'Gemm'), TRANSPOSE_B);
const GRAPH = nested(7, NODE, text(2, 'products'), floatTensor(11, 'a'), floatTensor(11, 'b'), floatTensor(12, 'y'));
/** y = a × bᵀ, in IR version 8 and operator set 13. */
const MODEL = Uint8Array.from([...integer(1, 8), ...GRAPH, ...nested(8, integer(2, 13))]);

export async function onnxProducts(
  runtime: Runtime,
  options: object,
  tensorOf: (matrix: Matrix) => unknown,
): Promise<Products> {
  const session = await runtime.create(MODEL, options);
  return async (left, right) => {
    const { y } = await session.run({ a: tensorOf(left), b: tensorOf(right) });
    return { rows: left.rows, columns: right.rows, data: y.data };
  };
}
