import { MATCH } from "./matching.js";
import { generalIndex, hashOf, mix, WEIGHT_COUNT } from "./tape.js";
import { F } from "./templates.js";

/** Weights set by hand, enough to align words that match. All training starts from these, directly or not. */
export function priorWeights(): Float32Array {
  const weights = new Float32Array(WEIGHT_COUNT);
  const set = (feature: number, weight: number): void => {
    weights[generalIndex(feature)] = weight;
  };
  set(F.unmatched, -3.5);
  set(F.bias, -1);
  const matches = { piece: 1, unit: 1, scale: 1.5, synonym: 1.5, typo: 2.3, stem: 2.8, exact: 3 };
  for (const [name, weight] of Object.entries(matches)) set(mix(F.match, MATCH[name as keyof typeof MATCH]), weight);
  for (const [name, weight] of Object.entries({ whole: 4.5, written: 4.5, part: 3, typo: 2.5 })) {
    set(mix(F.mention, hashOf(name)), weight);
  }
  for (const [kind, weight] of Object.entries({ noun: 0, flag: -3, role: -1.5, operation: -3, value: -4 })) {
    set(mix(F.floats, hashOf(kind)), weight);
  }
  for (const [kind, weight] of Object.entries({ noun: -1, flag: -3.5, role: -2.5, operation: -3.5, value: -4.5 })) {
    set(mix(mix(F.anchored, hashOf(kind)), MATCH.none), weight);
  }
  for (let gap = 0; gap < 6; gap++) set(mix(F.edge, 1 + gap), -0.1 * gap);
  for (const agreement of [-2, -1, 1, 2]) set(mix(F.scale, agreement), 0.7 * agreement);
  set(F.outdone, -1.5);
  set(F.record, -12);
  set(F.range, 12);
  set(F.graded, -2);
  set(F.rival, -0.3);
  set(F.reused, -2);
  for (const [shared, weight] of [-3, -1, -2].entries()) set(mix(F.overlap, shared), weight);
  for (const namesakes of [2, 3]) set(mix(F.namesakes, namesakes), -0.7);
  set(mix(F.implied, 1), -3);
  set(mix(F.size, 0), -0.5);
  set(mix(F.structure, mix(hashOf("whether"), hashOf("compare"))), 2);
  set(mix(F.structure, mix(hashOf("whether"), hashOf("flag"))), 2);
  set(F.similarWord, 8);
  set(F.similarUtterance, 3);
  return weights;
}
