// xz-decompress asks Node for what a browser already has.
export const { ReadableStream } = globalThis;
