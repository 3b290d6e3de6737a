/**
 * Pretrained feature extractors, run by ONNX Runtime. Every call here is asynchronous.
 *
 * @module
 */
export type { BackbonePreprocessing, BackboneSpec } from '../definition/backbone-spec.ts';
export type { Backbone, Embedding } from './backbone.ts';
export type { DownloadProgress } from './download.ts';
export { BackboneUnavailableError } from './errors.ts';
export {
  type BackboneChoice,
  createEmbedderSelector,
  type EmbedderSelectorOptions,
} from './image-backbone-choice.ts';
export { type ImageChange, ImageClassifier } from './image-classifier.ts';
export { embedImages, ImageEmbedder } from './image-embedder.ts';
export type { ImageLoader, Images } from './image-sources.ts';
export { type ImageTrainingOptions, trainImageClassifier } from './image-training.ts';
export { type BackboneOptions, loadBackbone } from './load-backbone.ts';
export { loadModel, type LoadModelOptions } from './load-model.ts';
export type { BackboneRuntime } from './onnx-runtime.ts';
export type { WeightsSource } from './weights.ts';
