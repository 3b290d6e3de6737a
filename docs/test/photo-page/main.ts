import { loadModel, trainImageClassifier } from '@sr/classifiers/pretrained';
import { decodeImage } from '@sr/datasets';

const fetchBytes = async (url) => new Uint8Array(await (await fetch(url)).arrayBuffer());
const toLoaders = (urls) => urls.map((url) => async () => decodeImage(await fetchBytes(url)));
const weights = 'model.safetensors';

Object.assign(window, {
  async classifyPhotos(urls, runtime) {
    const classifier = await loadModel(await fetchBytes('model.sr'), { weights, runtime });
    return classifier.classify(toLoaders(urls));
  },
  async trainModel(urls, labels, preprocessing) {
    return [
      ...(await trainImageClassifier(toLoaders(urls), labels, { weights, preprocessing })).encode(),
    ];
  },
});
