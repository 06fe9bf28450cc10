/** Text in a two-byte legacy encoding, by way of the platform's decoder. */
export function encode(text, encoding) {
  const decoder = new TextDecoder(encoding);
  const codes = new Map();
  for (let lead = 0x81; lead < 0xff; lead++) {
    for (let trail = 0x40; trail < 0xff; trail++) codes.set(decoder.decode(Uint8Array.of(lead, trail)), [lead, trail]);
  }
  return Buffer.from([...text].flatMap((character) => codes.get(character) ?? character.charCodeAt(0)));
}
