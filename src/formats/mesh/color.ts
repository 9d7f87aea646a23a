const toByte = (value: number): number => (value > 0 ? (value < 255 ? value + 0.5 : 255) : 0);

/** Channels of 0 to 255 as the four bytes of an opaque colour. Never 0, which stands for no colour. */
export const packColor = (red: number, green: number, blue: number): number =>
  toByte(red) | (toByte(green) << 8) | (toByte(blue) << 16) | (255 << 24);

/** The default material's grey in sRGB, for vertices without a colour among others that have one. */
export const NEUTRAL_COLOR = packColor(179, 179, 179);

export const colorAttribute = ({ buffer, byteOffset, byteLength }: Int32Array) => ({
  data: new Uint8Array(buffer, byteOffset, byteLength),
  size: 3,
  stride: 4,
  normalized: true,
});
