export const PRECISIONS = ["int8", "f32"] as const;
export type Precision = (typeof PRECISIONS)[number];
