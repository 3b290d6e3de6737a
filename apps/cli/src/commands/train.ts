import { addBackboneOptions } from '../backbone-options.ts';
import type { CommandSpec } from '../command.ts';
import { addDataOptions } from '../data-options.ts';
import { addPipelineOptions } from '../pipeline-options.ts';

export const train: CommandSpec = {
  name: 'train',
  summary: 'Learn from labelled samples and save a model',
  examples: [
    'sr train photos -o model.sr',
    'sr train faces --method src --features eigen:100 --size 32x32 -o faces.sr',
  ],
  configure(command) {
    command
      .argument('<data>', 'a folder with one subfolder for each class, or a data file')
      .requiredOption('-o, --output <file>', 'the model file to write')
      .option('--keep-samples', 'store the training samples and their relative names, for reports');
    addDataOptions(addBackboneOptions(addPipelineOptions(command)));
  },
  load: () => import('../classify/train.ts'),
};
