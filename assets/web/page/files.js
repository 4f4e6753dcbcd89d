// Files that the user hands over, and downloads.

/** The editor's own limit. A larger file is not even read. */
const MOST_BYTES = 128 << 20;
/** The browser may be asking where to put a download. */
const DOWNLOAD_MILLISECONDS = 5 * 60_000;

/** @param {Iterable<File>} files @returns {Promise<GivenFile[]>} */
export function readFiles(files) {
  const read = async (/** @type {File} */ file) => {
    const isTooLarge = file.size > MOST_BYTES;
    const buffer = isTooLarge ? undefined : await file.arrayBuffer().catch(console.warn);
    return { name: file.name, isTooLarge, bytes: buffer ? new Uint8Array(buffer) : undefined };
  };
  return Promise.all([...files].map(read));
}

/**
 * @param {boolean} multiple
 * @param {(files: GivenFile[]) => void} done
 */
export function chooseFiles(multiple, done) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple, hidden: true });
  const finish = () => {
    input.remove();
    readFiles(input.files ?? []).then(done);
  };
  input.addEventListener("change", finish);
  input.addEventListener("cancel", finish);
  // Safari forgets an input that is not in the page.
  document.body.append(input);
  input.click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}
