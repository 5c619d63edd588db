import { existsSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { delimiter, join } from 'node:path';

/** The full path of the first of these programs on PATH. */
export function findProgram(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/** Playwright's launch options for $BUGLAB_CHROMIUM or the system's Chromium, which may go by a `preferred` name. */
export function chromiumOptions(...preferred: string[]): { executablePath: string; args: string[] } {
  const executablePath =
    process.env.BUGLAB_CHROMIUM ?? findProgram(...preferred, 'chromium', 'chromium-browser', 'google-chrome');
  if (!executablePath) {
    console.error('chromium is missing: install it (Debian: chromium), or set BUGLAB_CHROMIUM to its path');
    process.exit(1);
  }
  return { executablePath, args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'] };
}

export function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().once('error', reject);
    server.listen(0, '127.0.0.1', () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}
