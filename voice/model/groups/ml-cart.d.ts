declare module 'ml-cart' {
  export class DecisionTreeClassifier {
    constructor(options: { minNumSamples?: number; maxDepth?: number; gainThreshold?: number });
    train(rows: number[][], labels: readonly number[]): void;
    predict(rows: number[][]): number[];
  }
}
