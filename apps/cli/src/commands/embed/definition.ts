import { addBackboneOptions } from '../../backbone-options.ts';
import type { CommandSpec } from '../../command.ts';
import { addDataOptions } from '../../data-options.ts';

export const embed: CommandSpec = {
  name: 'embed',
  summary: 'Write the pretrained embeddings of images, with their names and labels',
  examples: [
    'sr embed photos -o features.npz',
    'sr embed photos --backbone resnet.onnx --backbone-size 224 -o features.npz',
  ],
  configure(command) {
    command
      .argument('<data>', 'an image, a directory of images, or a data file of images')
      .requiredOption('-o, --output <file>', 'the .npz file to write');
    addBackboneOptions(command, 'dinov2-small or an .onnx file (default: dinov2-small)');
    addDataOptions(command, { sizing: false });
  },
  load: () => import('./run.ts'),
};
