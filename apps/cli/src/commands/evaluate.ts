import { Option } from 'commander';
import { parseCount, parseNumber } from '../argument-parsers.ts';
import { addBackboneOptions } from '../backbone-options.ts';
import type { CommandSpec } from '../command.ts';
import { addDataOptions } from '../data-options.ts';
import { addPipelineOptions } from '../pipeline-options.ts';

const option = (flags: string, description: string): Option =>
  new Option(flags, description).helpGroup('Evaluation:');

export const evaluate: CommandSpec = {
  name: 'evaluate',
  summary: 'Measure accuracy on held-out samples',
  examples: [
    'sr evaluate photos --mistakes',
    'sr evaluate faces --method alwcr --features eigen:50 --size 32x32 --per-class 5 --repeats 10',
    'sr evaluate objects --method crc --search lambda=0.001,0.1 --folds 12 --split blocks --noise 10',
  ],
  configure(command) {
    addPipelineOptions(command.argument('<data>', 'a folder of images, or a data file'));
    const options = [
      option('--test <data>', 'test on this data'),
      option('--test-labels <where>', 'as --labels, for the test data'),
      option('--per-class <n>', 'train on this many samples of each class').argParser(parseCount),
      option('--folds <k>', 'cross-validate (default: 5, without test data)').argParser(parseCount),
      option('--split <kind>', 'how samples are set aside (default: random)').choices([
        'random',
        'blocks',
        'groups',
      ]),
      option('--repeats <n>', 'repeat with new draws (default: 1)').argParser(parseCount),
      option('--noise <dB>', 'add noise to test samples, at this SNR').argParser(parseNumber),
      option('--occlude <px>', 'cover test images with a black square').argParser(parseCount),
      option('--damage-training', 'damage the training samples too'),
      option('--confusion', 'show the confusion matrix'),
      option('--mistakes', 'list the samples that got a wrong label'),
    ];
    for (const entry of options) command.addOption(entry);
    addDataOptions(addBackboneOptions(command));
  },
  load: () => import('../classify/evaluate.ts'),
};
