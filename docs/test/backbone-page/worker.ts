import { embedImage } from './embed.ts';

onmessage = ({ data: [image, options] }) =>
  embedImage(image, options).then(postMessage, (error) => postMessage({ error: String(error) }));
