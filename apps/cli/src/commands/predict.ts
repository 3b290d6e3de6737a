import { parseCount, parseNumber } from '../argument-parsers.ts';
import { addModelBackboneOption } from '../backbone-options.ts';
import type { CommandSpec } from '../command.ts';
import { addDataOptions } from '../data-options.ts';
import { addPluginOption } from '../pipeline-options.ts';

export const predict: CommandSpec = {
  name: 'predict',
  summary: 'Label new samples with a model',
  examples: [
    'sr predict model.sr new.jpg',
    'sr predict model.sr inbox --top 3 --reject --report why.html',
  ],
  configure(command) {
    command
      .argument('<model>', 'a model file')
      .argument('<input...>', 'images, folders of images, or data files')
      .option('--top <k>', 'list the k most probable classes', parseCount)
      .option('--reject', 'give no label to outliers, which seem of no known class')
      .option(
        '--reject-rate <share>',
        'as --reject, which turns away 0.05 of the known classes too',
        parseNumber,
      )
      .option('--report <file>', 'write an HTML page that explains the answers')
      .option('--training-data <data>', 'the model’s training samples, for the report to show');
    addDataOptions(addPluginOption(addModelBackboneOption(command)), { sizing: false });
  },
  load: () => import('../classify/predict.ts'),
};
