// The command `npm run accuracy`: parses the options and runs the requested rows.
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { checkChoice, checkInteger } from '@sr/linalg/runtime';
import { Unavailable } from '../harness/row.ts';
import { printCalibrationRow, printRejectionRow } from './confidence.ts';
import { measureTask, type RunSettings } from './measure.ts';
import { printPhotoRows } from './photos.ts';
import { computeMean, printAccuracyRow, printHeader, printRow } from './table.ts';
import {
  createArTask,
  createCustomTask,
  createSeriesTask,
  type Task,
  tasks,
  univariateSeries,
} from './tasks.ts';

const defaultMethods = 'nn,ns,crc,src,svm,lda,kernel-ridge';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    data: { type: 'string', multiple: true, default: [] },
    photos: { type: 'string', multiple: true, default: [] },
    ar: { type: 'string' },
    draws: { type: 'string', default: '10' },
    'named-draws': { type: 'string', default: '2' },
    methods: { type: 'string', default: defaultMethods },
    seed: { type: 'string', default: '0' },
    help: { type: 'boolean' },
  },
});

const parseCount = (name: 'draws' | 'named-draws'): number =>
  checkInteger(`--${name}`, Number(options[name]), { atLeast: 1 });
const resolvePath = (path: string): string => resolve(process.env.INIT_CWD ?? '', path);

const settings: RunSettings = {
  drawCount: parseCount('draws'),
  baselineDrawCount: options.methods === 'none' ? 0 : parseCount('named-draws'),
  methods: options.methods.split(','),
  seed: checkInteger('--seed', Number(options.seed)),
};

/** Prints the rows of `task`, and returns the mean accuracy of the first. */
async function printTaskRows(task: Task): Promise<number> {
  const rows = await measureTask(task, settings);
  rows.forEach(printAccuracyRow);
  return computeMean(rows[0].accuracies);
}

async function printSeriesRows(): Promise<void> {
  const accuracies: number[] = [];
  for (const name of univariateSeries) accuracies.push(await printTaskRows(createSeriesTask(name)));
  const title = 'Mean of the univariate series';
  printAccuracyRow({ title, accuracies: [computeMean(accuracies)], target: 93.5 });
  await printTaskRows(createSeriesTask('BasicMotions'));
}

const optionalTasks = [
  ...(options.ar ? [createArTask(resolvePath(options.ar))] : []),
  ...options.data.map((path) => createCustomTask(resolvePath(path))),
];
const rowPrinters = new Map<string, () => Promise<unknown>>([
  ...[...tasks, ...optionalTasks].map((task) => [task.name, () => printTaskRows(task)] as const),
  ['series', printSeriesRows],
  ['photos', () => printPhotoRows(options.photos.map(resolvePath), settings)],
  ['rejection', () => printRejectionRow(settings)],
  ['calibration', () => printCalibrationRow(settings)],
]);
const rowNames = [...rowPrinters.keys()];

const usage = `npm run accuracy -- [row…] [options]

Prints the accuracy of auto beside the best fixed pipeline as a Markdown table, and exits with 1 if
a target is missed. With no row, --data, --photos or --ar, it runs all rows:
${rowNames.join(', ')}.
  --data <path>         cross-validate on this data; may be repeated
  --photos <directory>  run photos with this set added (train and test subdirectories); may be repeated
  --ar <file>           run the AR faces in this file
  --draws <n>           maximum number of draws of auto (default 10); those of photos are fixed
  --named-draws <n>     number of leading draws on which the fixed pipelines run (default 2)
  --methods <list>      methods to run on raw values (default ${defaultMethods});
                        none disables the whole comparison
  --seed <n>            seed of the draws (default 0)`;

async function printTable(): Promise<void> {
  const requestedNames = new Set([
    ...positionals.map((name) => checkChoice('row', name, rowNames)),
    ...optionalTasks.map(({ name }) => name),
    ...(options.photos.length > 0 ? ['photos'] : []),
  ]);
  printHeader();
  for (const name of requestedNames.size > 0 ? requestedNames : rowNames) {
    const startTime = performance.now();
    try {
      await rowPrinters.get(name)?.();
    } catch (error) {
      if (!(error instanceof Unavailable)) throw error;
      printRow(name, `not measured. ${error.message}`);
    }
    const seconds = ((performance.now() - startTime) / 1000).toFixed(1);
    const gigabytes = ((process.resourceUsage().maxRSS * 1024) / 1e9).toFixed(1);
    console.error(`${name}: ${seconds} s; peak process memory ${gigabytes} GB`);
  }
}

if (options.help) console.log(usage);
else await printTable();
