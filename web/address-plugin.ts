import type { Plugin } from 'vite';
import { ADDRESS_META, cleanAddress } from './src/share/address-setting.ts';

/** Writes $PUBLIC_ADDRESS into each page. The tag is there even when empty, for a host to fill in by hand. */
export function publicAddress(): Plugin {
  const setting = process.env.PUBLIC_ADDRESS;
  const content = setting ? cleanAddress(setting) : '';
  if (content === null)
    throw new Error(`PUBLIC_ADDRESS must begin with https:// or http://, and "${setting}" does not`);
  return {
    name: 'public-address',
    transformIndexHtml: (html) =>
      html.replace('<title>', (title) => `<meta name="${ADDRESS_META}" content="${content}">\n    ${title}`),
  };
}
