// The parameters of the named kernel methods: as given, or else by leave-one-out.
import type { KernelFunction } from '@sr/collab-rep';
import { fitKernelRidge, meanSelfSimilarity, resolveKernel } from '@sr/collab-rep/runtime';
import { NumericalError, Random } from '@sr/linalg';
import { Progress } from '@sr/linalg/runtime';
import * as z from 'zod/mini';
import type { FitContext, TrainingSet } from '../definition/training-set.ts';
import { LeaveOneOutScorer, oneHot } from './leave-one-out-scorer.ts';
import { searchSubset } from './subset.ts';
import { lambdaOf, type Smoothing, tuneSmoothing, usualSmoothing, wideGrid } from './tuning.ts';

/** The options of a kernel method. The sigmoid kernel is left out, since it is not positive definite. */
export const kernelMethodOptions = /* @__PURE__ */ (() =>
  z.object({
    kernel: z._default(z.enum(['rbf', 'polynomial', 'linear']), 'rbf'),
    gamma: z.optional(z.number().check(z.positive())),
    degree: z.optional(z.int().check(z.positive())),
    offset: z.optional(z.number().check(z.nonnegative())),
    lambda: z.optional(z.number().check(z.positive())),
  }))();

/** A kernel function and a ridge penalty. */
export interface KernelSettings {
  kernel: KernelFunction;
  lambda: number;
}

const searchSize = 600;

export function settleKernel(
  training: TrainingSet,
  options: z.output<typeof kernelMethodOptions>,
  { seed, ...run }: FitContext,
): KernelSettings {
  const { rows, labelling } = searchSubset(training, searchSize, new Random(seed));
  const samples = training.samples.selectRows(rows);
  const named = resolveKernel(options, samples);
  const free = named.kernel === 'rbf' && options.gamma === undefined;
  const unit = meanSelfSimilarity(named, samples);
  // The default γ is 2 over the mean squared distance between two samples.
  const settingsOf = (smoothing: Smoothing): KernelSettings => ({
    kernel: free ? { ...named, gamma: (named.gamma * smoothing.gamma) / 2 } : named,
    lambda: options.lambda ?? unit * lambdaOf(smoothing),
  });
  const scorer = new LeaveOneOutScorer(labelling);
  if (scorer.rows.length === 0) return settingsOf(usualSmoothing);

  const grid = {
    gammas: free ? wideGrid.gammas : [],
    ridges: options.lambda === undefined ? [1e-4, ...wideGrid.ridges] : [],
  };
  const progress = new Progress(
    run,
    'choosing parameters',
    grid.gammas.length + 2 * grid.ridges.length,
  );
  const targets = oneHot(labelling.classOf, labelling.classCount);
  const lossOf = (smoothing: Smoothing): number => {
    try {
      const plan = { ...settingsOf(smoothing), groupOf: scorer.groupOf };
      const { heldOut = targets } = fitKernelRidge(samples, targets, plan, progress.part());
      return scorer.rate(scorer.select(heldOut)).loss;
    } catch (error) {
      if (error instanceof NumericalError) return Infinity;
      throw error;
    }
  };
  return settingsOf(tuneSmoothing(usualSmoothing, grid, lossOf));
}

/** What was settled, under the names of the options. */
export const describeKernel = ({ kernel, lambda }: KernelSettings): Record<string, number> =>
  kernel.kernel === 'linear' ? { lambda } : { gamma: kernel.gamma, lambda };
