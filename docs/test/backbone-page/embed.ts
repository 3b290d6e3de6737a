import { loadBackbone } from '@sr/classifiers/pretrained';

export async function embedImage(image, options) {
  let downloadedBytes = 0;
  const backbone = await loadBackbone({
    ...options,
    onDownload: ({ receivedBytes }) => (downloadedBytes = receivedBytes),
  });
  const embedding = await backbone.embed({ ...image, data: Uint8Array.from(image.data) });
  await backbone.dispose();
  return { embedding: [...embedding.image], downloadedBytes };
}
