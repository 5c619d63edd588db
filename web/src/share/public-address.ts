/** Where other people can reach this lab. docs/hosting.md tells a host how to set it. */
import { ADDRESS_META, cleanAddress } from './address-setting.ts';

/** Longer fragments get cut by mail and chat programs, and make QR codes that phones cannot read. */
export const LONGEST_SAFE_LINK = 1800;

/** The address that the host set, or else the page's own. Null for a copy on disk that has none. */
export function publicAddress(): string | null {
  const set = document.querySelector<HTMLMetaElement>(`meta[name="${ADDRESS_META}"]`)?.content;
  return cleanAddress(set ?? '') ?? cleanAddress(location.href);
}

export function publicLink(fragment: string): string | null {
  const address = publicAddress();
  return address && `${address}#${fragment}`;
}

export const isLoopback = (address: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\])$/.test(new URL(address).hostname);

/** A page of the lab that remembers this one's public address, for saving to disk. */
export const withPublicAddress = (html: string): string =>
  html.replace(
    new RegExp(`(<meta name="${ADDRESS_META}" content=")[^"]*`),
    (_, start) => start + (publicAddress() ?? ''),
  );
