import { collect } from '../argument-parsers.ts';
import { addModelBackboneOption } from '../backbone-options.ts';
import type { CommandSpec } from '../command.ts';
import { addDataOptions } from '../data-options.ts';
import { addPluginOption } from '../pipeline-options.ts';

export const update: CommandSpec = {
  name: 'update',
  summary: 'Add samples to a model or remove a class, without the original files',
  examples: [
    'sr update model.sr --add more-photos',
    'sr update model.sr --add ada.jpg --label ada --remove bob',
  ],
  configure(command) {
    command
      .argument('<model>', 'a model file')
      .option('--add <data>', 'learn these samples too; may be repeated', collect)
      .option('--label <label>', 'the class of everything that is added')
      .option('--remove <label>', 'forget a class and erase its samples; may be repeated', collect)
      .option('-o, --output <file>', 'write here, and leave the model as it is')
      .option(
        '--keep-samples',
        'store the samples and their relative names; the model must hold its own',
      );
    addDataOptions(addPluginOption(addModelBackboneOption(command)), { sizing: false });
  },
  load: () => import('../classify/update.ts'),
};
