import { useState } from 'preact/hooks';
import { ADDRESS_META } from '../../share/address-setting.ts';
import { saveFile, sizeInWords } from '../../share/files.ts';
import { isLoopback, publicAddress, withPublicAddress } from '../../share/public-address.ts';

const FILE = 'offline.html';

/** The copy remembers where it came from, so that its links and QR codes lead there. */
async function download(): Promise<string> {
  const html = await fetch(FILE).then(
    (response) => (response.ok ? response.text() : ''),
    () => '',
  );
  if (!html.includes(ADDRESS_META)) return `${FILE} could not be fetched. Check the connection and try again.`;
  const address = publicAddress();
  const copy = new Blob([address && !isLoopback(address) ? withPublicAddress(html) : html], { type: 'text/html' });
  saveFile(FILE, copy);
  return `Saved, ${sizeInWords(copy.size)}.`;
}

function OnDisk() {
  const address = publicAddress();
  return (
    <>
      <p class="muted">You are using the offline copy. It needs no network, and you can pass the file on.</p>
      <p class="caveat">
        {address
          ? `Its links and QR codes lead to ${address}`
          : 'It has no public address, so it cannot make links or QR codes. It offers scene and deck files instead.'}
      </p>
    </>
  );
}

function Offer() {
  const [status, setStatus] = useState('');
  function start() {
    setStatus('Fetching…');
    download().then(setStatus);
  }
  return (
    <>
      <p class="muted">
        The whole lab is also one file, lesson and all. Put it on a USB stick, and open it in any browser.
      </p>
      <div class="row">
        <button type="button" onClick={start}>
          Download {FILE}
        </button>
        <span role="status">{status}</span>
      </div>
    </>
  );
}

export const OfflineCard = () => (
  <section class="teach-card" aria-labelledby="offline">
    <h2 id="offline">No network?</h2>
    {location.protocol.startsWith('http') ? <Offer /> : <OnDisk />}
  </section>
);
