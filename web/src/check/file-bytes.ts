/** As core/wad/map_limits.h has it. A larger file is refused before it is read. */
const MAX_FILE_MEGABYTES = 1024;

export async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) throw new Error(`it is larger than ${MAX_FILE_MEGABYTES} MB`);
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch {
    throw new Error('the browser could not read it. If it is a folder, zip it first');
  }
}
