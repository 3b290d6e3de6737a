// The cells of one trial, with each step and each classifier fitted once however many cells use it.
import type { Label, Matrix, RunOptions } from '@sr/linalg';
import { timed, type Timed } from '@sr/linalg/runtime';
import type { Classifier } from '../definition/classifier.ts';
import type { Step } from '../definition/step.ts';
import { getRowLayout, type TrainingSet } from '../definition/training-set.ts';
import { bestClasses } from '../evaluation/best-classes.ts';
import { gridSearch } from '../evaluation/grid-search.ts';
import type { LabelledData, SplitKind } from '../evaluation/protocol.ts';
import { testPart, trainingPart, type TrialPart } from '../evaluation/trial-data.ts';
import type { Trial } from '../evaluation/trials.ts';
import { checkFit } from '../model/fit-options.ts';
import { checkClassCount } from '../model/inputs.ts';
import { applySteps, fitStage, fitSteps, scoreFeatures } from '../model/stages.ts';
import type { Cell, Damage } from './plan.ts';
import type { Variant } from './variants.ts';

/** What one cell gave in one trial. It is plain JSON. */
export interface Outcome {
  /** The label given to each test sample. */
  predicted: Label[];
  /** What the method, and any search, chose from the training samples. */
  chosen: Record<string, unknown>;
  /** The time that fitting took, shared steps included. */
  fitSeconds: number;
  /** The time that labelling the test samples took, shared steps included. */
  predictSeconds: number;
}

/** Samples as they are after some steps. */
interface Stage {
  key: string;
  training: Timed<TrainingSet>;
  queries(damage: Damage): Timed<Matrix>;
}

interface Fit {
  key: string;
  seconds: number;
  chosen: Record<string, unknown>;
  predict(damage: Damage): Timed<Label[]>;
}

function byDamage<Value>(make: (damage: Damage) => Value): (damage: Damage) => Value {
  const made = new Map<Damage, Value>();
  return (damage) => made.get(damage) ?? (made.set(damage, make(damage)).get(damage) as Value);
}

const stageKey = ({ kind, definition, options }: Step | Classifier): string =>
  JSON.stringify([kind, definition.name, options]);

/** What a cell fits, stage by stage. Cells in the order of these keys have their shared stages together. */
export function fitKeys({ variant: { candidates }, damage }: Cell): string[] {
  const chains = candidates.map(({ pipeline }) =>
    [...pipeline.steps, pipeline.classifier].map(stageKey),
  );
  const searches = Object.keys(candidates[0].searched).length > 0;
  const stages = searches
    ? [JSON.stringify([chains, candidates.map(({ searched }) => searched)])]
    : chains[0];
  return [JSON.stringify(damage.damageTraining ? damage : {}), ...stages];
}

/** Keeps the stages of the last cell only, so memory does not grow with the sweep. */
export class SharedFits {
  readonly #data: LabelledData;
  readonly #trial: Trial;
  readonly #split: SplitKind | undefined;
  readonly #stages: Stage[] = [];
  #part!: TrialPart;
  #classes: Label[] = [];
  #fit: Fit | undefined;

  constructor(data: LabelledData, trial: Trial, split: SplitKind | undefined) {
    this.#data = data;
    this.#trial = trial;
    this.#split = split;
  }

  run(cell: Cell, run: RunOptions): Outcome {
    const { variant, damage } = cell;
    const keys = fitKeys(cell);
    const stages = this.#stages;
    const stale = stages.findIndex(({ key }, i) => key !== keys[i]);
    if (stale >= 0) stages.length = stale;
    if (stages.length === 0) stages.push(this.#start(keys[0], damage));
    while (stages.length < keys.length - 1) {
      const step = variant.candidates[0].pipeline.steps[stages.length - 1];
      stages.push(this.#afterStep(keys[stages.length], stages[stages.length - 1], step, run));
    }
    const key = keys.join();
    if (this.#fit?.key !== key) {
      const searches = Object.keys(variant.candidates[0].searched).length > 0;
      const last = stages[stages.length - 1];
      this.#fit = searches
        ? this.#search(key, last, variant, run)
        : this.#classify(key, last, variant.candidates[0].pipeline.classifier, run);
    }
    const { value: predicted, seconds: predictSeconds } = this.#fit.predict(damage);
    return { predicted, chosen: this.#fit.chosen, fitSeconds: this.#fit.seconds, predictSeconds };
  }

  #start(key: string, damage: Damage): Stage {
    this.#part = trainingPart(this.#data, this.#trial, damage);
    const { samples, labels, groups } = this.#part;
    const { training, data } = checkFit(samples, labels, { ...getRowLayout(this.#data), groups });
    checkClassCount(data.classes);
    this.#classes = data.classes;
    const queries = byDamage((kind) => ({
      value: testPart(this.#data, this.#trial, kind).samples,
      seconds: 0,
    }));
    return { key, training: { value: training, seconds: 0 }, queries };
  }

  #afterStep(key: string, before: Stage, step: Step, run: RunOptions): Stage {
    const { value, seconds } = timed(
      () => fitSteps([step], before.training.value, { ...run, seed: this.#trial.seed }),
      before.training.seconds,
    );
    const queries = byDamage((damage) => {
      const rows = before.queries(damage);
      return timed(() => applySteps(value.fitted, rows.value, run), rows.seconds);
    });
    return { key, training: { value: value.features, seconds }, queries };
  }

  #classify(
    key: string,
    { training, queries }: Stage,
    classifier: Classifier,
    run: RunOptions,
  ): Fit {
    const classes = this.#classes;
    const { value: fitted, seconds } = timed(
      () => fitStage(classifier, training.value, { ...run, seed: this.#trial.seed }),
      training.seconds,
    );
    return {
      key,
      seconds,
      chosen: classifier.definition.describe?.(fitted.state).chosen ?? {},
      predict(damage) {
        const rows = queries(damage);
        return timed(
          () =>
            Array.from(
              bestClasses(scoreFeatures(fitted, rows.value, classes.length, run)),
              (best) => classes[best],
            ),
          rows.seconds,
        );
      },
    };
  }

  #search(key: string, { queries }: Stage, { candidates }: Variant, run: RunOptions): Fit {
    const { samples, labels, groups, names } = this.#part;
    const search = gridSearch({ candidate: candidates }, ({ candidate }) => candidate.pipeline, {
      split: this.#split,
    });
    const options = { ...run, ...getRowLayout(this.#data), groups, names, seed: this.#trial.seed };
    const { value: model, seconds } = timed(() => search.fit(samples, labels, options));
    const winner = candidates.find(
      ({ pipeline }) => pipeline.classifier === model.parts.classifier.stage,
    );
    return {
      key,
      seconds,
      chosen: { ...model.describe().method.chosen, ...winner?.searched },
      predict(damage) {
        const rows = queries(damage).value;
        return timed(() => model.predict(rows, run));
      },
    };
  }
}
