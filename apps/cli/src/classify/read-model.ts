import { type ImageClassifier, loadModel } from '@sr/classifiers/pretrained';
import { readBytes } from '@sr/datasets/node';
import { InputError } from '@sr/linalg';
import type { BackboneFlags } from '../backbone-options.ts';
import type { PluginOptions } from '../pipeline-options.ts';
import { loadPlugins } from '../plugins.ts';
import type { Terminal } from '../terminal.ts';
import { getBackboneChoice } from './backbone.ts';
import type { Layout } from './read-data.ts';

/** Opens a model, with its backbone if it has one. */
export async function readModel(
  path: string,
  options: PluginOptions & BackboneFlags,
  terminal: Terminal,
): Promise<ImageClassifier> {
  const plugins = await loadPlugins(options.plugin);
  const choice = getBackboneChoice(options, terminal);
  try {
    return await loadModel(readBytes(path), { ...choice, plugins, name: path });
  } catch (error) {
    if (error instanceof InputError)
      error.message = error.message.replace('`weights`', '--backbone');
    throw error;
  }
}

export function getModelLayout({ model, embedder }: ImageClassifier): Layout {
  const { shape, seriesChannels, flatImages, features, featureNames, white } = model;
  return {
    shape,
    seriesChannels,
    flatImages,
    features,
    featureNames: featureNames && [...featureNames],
    white,
    embedder,
  };
}
