// Maps a manifest of format version 1 onto the current one, so that the model gives the same answers.
import type { FloatRows, KernelModel } from '@sr/collab-rep';
import { FormatError, type Matrix } from '@sr/linalg';
import { countRight } from '../evaluation/best-classes.ts';
import { applyClassGains, type Ensemble } from '../methods/auto/ensemble.ts';
import type { Extractor, ImageExtractor } from '../methods/auto/extractors.ts';
import type { ImageInput } from '../methods/auto/image-input.ts';
import type { Member } from '../methods/auto/member.ts';
import { createIdentityTerm, type FittedTerm, type Term } from '../methods/auto/scaling.ts';
import { combineScores } from '../methods/auto/stacking.ts';

interface MemberVersion1 {
  map: { mixture: Record<string, number>; views: Omit<FittedTerm, keyof Term>[] };
  reduction?: FloatRows;
  model: KernelModel;
  sampleOf: Int32Array;
  heldOut: { scores: Matrix };
}

interface AutoVersion1 {
  settings: { source?: ImageInput; optimism: number };
  committee: { members: { expert: MemberVersion1; weight: number }[]; classGains: Float64Array };
  samples: number;
  heldOutClasses: Int32Array;
}

interface ManifestVersion1 {
  classifier: { name: string; state: AutoVersion1 };
  calibration: { softmax: { link: string; sharpness: number; doubt: number } };
}

const signed = { order: 1, angles: 4, rectify: true } as const;

/** The image features that version 1 names. */
// prettier-ignore
const imageExtractors: Record<string, ImageExtractor> = {
  pixels: { kind: 'pixels', side: 32 },
  thumbnail: { kind: 'pixels', side: 16 },
  'grey-levels': { kind: 'histogram', side: 32 },
  colours: { kind: 'histogram', side: 32 },
  'fine-strokes': { kind: 'filters', side: 32, windows: 14, filters: { ...signed, scales: 1, normalise: true } },
  strokes: { kind: 'filters', side: 32, windows: 10, filters: { ...signed, normalise: true } },
  'small-strokes': { kind: 'filters', side: 16, windows: 6, filters: signed },
  'small-edges': { kind: 'filters', side: 16, windows: 6, filters: { order: 1 } },
  'fine-edges': { kind: 'filters', side: 32, windows: 14, filters: { order: 1, normalise: true } },
  edges: { kind: 'filters', side: 32, windows: 8, filters: { order: 1 } },
  scattering: { kind: 'filters', side: 32, windows: 4, filters: { scales: 3, normalise: true } },
  'coarse-scattering': { kind: 'filters', side: 32, windows: 2, filters: { scales: 3 } },
  'colour-edges': { kind: 'filters', side: 32, windows: 6, filters: { order: 1, planes: 'chroma' } },
  'colour-strokes': { kind: 'filters', side: 32, windows: 4, filters: { ...signed, planes: 'chroma' } },
  centred: { kind: 'filters', side: 32, pose: 'centre', windows: 6, filters: { ...signed, scales: 3 } },
  upright: { kind: 'filters', side: 32, pose: 'slant', windows: 8, filters: { order: 1, normalise: true } },
  turned: { kind: 'filters', side: 32, pose: 'turn', windows: 5, filters: { ...signed, scales: 3 } },
  'any-position': { kind: 'filters', side: 64, filters: { scales: 4, rectify: true, invariance: 'shift' } },
  'any-angle': { kind: 'filters', side: 64, filters: { scales: 4, invariance: 'rotation' } },
};

/** The row transforms that version 1 names. Ranks follow from a term's `quantiles`. */
const transforms: Record<string, Term['transform']> = {
  pixels: 'unit',
  directions: 'unit',
  lines: 'unit',
  roots: 'roots',
  'even-roots': 'roots',
};

function migrateAuto({ settings, committee, samples, heldOutClasses }: AutoVersion1): Ensemble {
  const image = settings.source;
  const [{ expert: first }] = committee.members;
  const extractors: Record<string, Extractor> = image
    ? { ...imageExtractors }
    : { values: { kind: 'columns', start: 0, count: first.map.views[0].mean.length } };
  const totalWeight = committee.members.reduce((sum, { weight }) => sum + weight, 0);
  const members = committee.members.map(
    ({ expert: { map, reduction, model, sampleOf }, weight }, k): Member => {
      const features = `member-${k}`;
      const terms = Object.entries(map.mixture).map(([name, termWeight], index) => ({
        ...map.views[index],
        features: image ? name : 'values',
        weight: termWeight,
        transform: transforms[name],
      }));
      extractors[features] = { kind: 'merged', terms, axes: reduction };
      const { kernel, lambda, weights, origin, centres } = model;
      const data = centres.data.map((value, index) => value + origin[index % centres.columns]);
      return {
        name: Object.keys(map.mixture).join(' + '),
        weight: weight / totalWeight,
        terms: [{ ...createIdentityTerm({ features, weight: 1 }, centres.columns), mean: origin }],
        regression: {
          kernel,
          lambda,
          weights,
          sampleIndices: sampleOf,
          sources: [{ [features]: { ...centres, data } }],
        },
      };
    },
  );
  const { classGains } = committee;
  const heldOutScores = combineScores(
    committee.members.map(({ expert }) => expert.heldOut.scores),
    members.map(({ weight }) => weight),
  );
  const accuracy =
    (countRight(applyClassGains(heldOutScores, classGains), heldOutClasses) + 0.5) /
    (heldOutClasses.length + 1);
  return {
    spec: { input: image ? 'images' : 'feature vectors', image, extractors, members: [] },
    members,
    classGains,
    sampleCount: samples,
    expectedAccuracy:
      new Set(heldOutClasses).size > 1 ? Math.max(0, accuracy - settings.optimism) : undefined,
  };
}

/** The result is validated like any manifest. */
export function migrateVersion1(value: unknown): unknown {
  const manifest = value as ManifestVersion1;
  try {
    const { classifier, calibration } = manifest;
    const { link, sharpness, doubt } = calibration.softmax;
    return {
      ...manifest,
      keepSamples: true,
      classifier:
        classifier.name === 'auto'
          ? { ...classifier, state: migrateAuto(classifier.state) }
          : classifier,
      calibration: {
        ...calibration,
        softmax: { link, inverseTemperatures: [sharpness], smoothing: doubt },
      },
    };
  } catch (cause) {
    throw new FormatError(`Its version 1 manifest is incomplete: ${(cause as Error).message}`, {
      cause,
    });
  }
}
