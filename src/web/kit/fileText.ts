/** A file's text. Windows editors may save it as UTF-16, which its byte-order mark or zeros show. */
export async function textOf(file: Blob): Promise<string> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  let encoding = "utf-8";
  if (bytes[0] === 0xff || bytes[1] === 0) encoding = "utf-16le";
  else if (bytes[0] === 0xfe || bytes[0] === 0) encoding = "utf-16be";
  return new TextDecoder(encoding).decode(bytes);
}
