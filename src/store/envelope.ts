import * as v from 'valibot';

/** Raise it for any change that an older version would misread or drop, and keep reading the old format. */
export const SAVE_FORMAT = 3;

/** Why bytes that were read cannot be used. */
export type Unusable = 'damaged' | 'newer';

export const countSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const LATEST_TIME = 8.64e15;
export const timeSchema = v.pipe(countSchema, v.maxValue(LATEST_TIME));
export const idSchema = v.pipe(v.string(), v.regex(/^[0-9a-z]{1,32}$/));

export const envelopeSchema = v.looseObject({ format: v.pipe(countSchema, v.minValue(1)) });

/** 32-bit FNV-1a. A text may come in pieces, each with the hash of those before it. */
export function hashOf(text: string, before = 0x811c9dc5): number {
  let hash = before;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

export const asChecksum = (hash: number): string => hash.toString(16).padStart(8, '0');

export const checksumOf = (contents: unknown): string => asChecksum(hashOf(JSON.stringify(contents ?? null)));

/** A file's bytes: the format, a checksum, and the contents under the name `field`. */
export function writeEnvelope(field: string, contents: object): Uint8Array {
  const text = JSON.stringify(contents);
  const checksum = asChecksum(hashOf(text));
  return new TextEncoder().encode(`{"format":${SAVE_FORMAT},"checksum":"${checksum}","${field}":${text}}\n`);
}

/** `parse` gets only contents that match their checksum, and throws if they are wrong all the same. */
export function readEnvelope<T extends object>(
  bytes: Uint8Array,
  field: string,
  parse: (contents: unknown, format: number) => T,
): T | Unusable {
  try {
    const text = new TextDecoder().decode(bytes);
    const envelope = v.parse(envelopeSchema, JSON.parse(text));
    if (envelope.format > SAVE_FORMAT) return 'newer';
    // Unless a formatter has been at the file, its contents need not be written out again to be checked.
    const asWritten = text.slice(text.indexOf(`"${field}":`) + field.length + 3, text.lastIndexOf('}'));
    const isWhole =
      envelope.checksum === asChecksum(hashOf(asWritten)) ||
      envelope.checksum === checksumOf(envelope[field]);
    if (!isWhole) return 'damaged';
    return parse(envelope[field], envelope.format);
  } catch {
    return 'damaged';
  }
}
