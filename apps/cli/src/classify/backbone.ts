// From the --backbone flags to the library's choice of backbone, with its messages.
import type { Estimator, Protocol } from '@sr/classifiers';
import { type BackboneChoice, createEmbedderSelector } from '@sr/classifiers/pretrained';
import type { EmbedderSelector } from '@sr/datasets';
import { InputError } from '@sr/linalg';
import type { BackboneFlags } from '../backbone-options.ts';
import type { DataOptions } from '../data-options.ts';
import { find } from '../paths.ts';
import type { Terminal } from '../terminal.ts';

const backboneNames = ['auto', 'none', 'dinov2-small'] as const;

/** Whether `--backbone` is a path or URL of weights, as opposed to a name. */
export const isWeightsSource = (backbone: string): boolean =>
  !backboneNames.some((name) => name === backbone);

/** Whether the flags require a backbone. */
export const requiresBackbone = ({ backbone = 'auto', ...flags }: BackboneFlags): boolean =>
  !['auto', 'none'].includes(backbone) || getPreprocessing(flags) !== undefined;

function getPreprocessing(flags: BackboneFlags): BackboneChoice['preprocessing'] {
  const { backboneSize: size, backboneMean: mean, backboneStd: std } = flags;
  return (size ?? mean ?? std) ? { size, mean, std } : undefined;
}

/** Returns the library's options for `--backbone`. A download is announced and shows a progress bar. */
export function getBackboneChoice(
  { backbone = 'auto' }: BackboneFlags,
  terminal: Terminal,
): Omit<BackboneChoice, 'preprocessing'> {
  const isWeights = isWeightsSource(backbone);
  if (isWeights && !/^https?:/i.test(backbone) && !find(backbone))
    throw new InputError(
      `--backbone must be ${backboneNames.join(', ')} or a file of weights; got "${backbone}", which does not exist.`,
    );
  return {
    ...(isWeights ? { weights: backbone } : { backbone: backbone as BackboneChoice['backbone'] }),
    onDownload({ receivedBytes, totalBytes }) {
      if (receivedBytes === 0) {
        const size = totalBytes ? ` (${(totalBytes / 1e6).toFixed(1)} MB)` : '';
        const subject = isWeights ? `${backbone}${size}` : `the backbone dinov2-small${size}, once`;
        terminal.note(`Downloading ${subject}. No image leaves this machine.`);
      }
      if (totalBytes)
        terminal.onProgress({ fraction: receivedBytes / totalBytes, stage: 'downloading weights' });
    },
  };
}

/** Returns the `embedder` option with which training data is read for `estimator`. */
export function createTrainingSelector(
  options: BackboneFlags & DataOptions & Pick<Protocol, 'noise' | 'occlude'>,
  terminal: Terminal,
  estimator?: Estimator,
): EmbedderSelector {
  const pixelFlags = (['size', 'grey', 'noise', 'occlude'] as const).filter(
    (flag) => options[flag] !== undefined,
  );
  // A required backbone can embed the images that --shape finds in flat rows.
  const pixelFlag = pixelFlags[0] ?? (options.shape && !requiresBackbone(options) && 'shape');
  return createEmbedderSelector({
    ...getBackboneChoice(options, terminal),
    preprocessing: getPreprocessing(options),
    estimator,
    pixelOption: pixelFlag ? `--${pixelFlag}` : undefined,
    onFallback: ({ message }) =>
      terminal.note(
        `Using fixed filters without the pretrained backbone, which is far less accurate on photos. ${message} Then run this command again. --backbone none omits this note.`,
      ),
  });
}
