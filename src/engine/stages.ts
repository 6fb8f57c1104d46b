/** Long work that yields wherever it can be put aside for a while. */
export type Stages<Result> = Generator<void, Result, void>;
