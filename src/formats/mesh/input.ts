import type { JobHost } from '../../scene/job.js';
import { checkLimit } from '../limit.js';
import { encodingOf } from './encoding.js';

/** Small enough to stay in the processor's cache, and to be read well within a slice by code that is still cold. */
const BLOCK_BYTES = 1 << 16;
/** The window must hold a whole line, or a whole record. */
const MAX_WINDOW_MIB = 64;

/** A window on a file: the bytes that have arrived and are not yet parsed. UTF-16 text appears as UTF-8. */
export class Input {
  bytes = new Uint8Array(2 * BLOCK_BYTES);
  length = 0;
  /** Called before each block is read, to refuse a file as soon as it is past a limit. */
  check?: () => void;
  private unread?: Uint8Array;
  private ended?: boolean;
  private decoder?: TextDecoder;

  constructor(private host: JobHost) {}

  /** Call this first. */
  async open(): Promise<this> {
    await this.fill(2);
    const encoding = encodingOf(this.bytes);
    if (encoding !== 'utf-8') {
      const start = this.bytes.slice(0, this.length);
      this.decoder = new TextDecoder(encoding);
      this.length = 0;
      this.append(start);
    }
    return this;
  }

  /** Adds a block to the window. False at the end of the file. */
  async more(): Promise<boolean> {
    this.check?.();
    checkLimit(this.length / 2 ** 20, MAX_WINDOW_MIB, 'MiB in one line');
    await this.host.breathe();
    if (!this.ended && !this.unread?.length) this.unread = await this.host.read();
    if (!this.unread) return !(this.ended = true);
    this.append(this.unread.subarray(0, BLOCK_BYTES));
    this.unread = this.unread.subarray(BLOCK_BYTES);
    return true;
  }

  /** Reads until the window holds `size` bytes. False if the file ends first. */
  async fill(size: number): Promise<boolean> {
    while (this.length < size && (await this.more()));
    return this.length >= size;
  }

  /** Forgets the window's first `size` bytes. */
  drop(size: number): void {
    if (size) this.bytes.copyWithin(0, size, this.length);
    this.length -= size;
  }

  private append(block: Uint8Array): void {
    if (this.decoder) block = new TextEncoder().encode(this.decoder.decode(block, { stream: true }));
    // Always leaves room for the line ending that a last line may lack.
    if (this.length + block.length + 2 > this.bytes.length) {
      const old = this.bytes;
      this.bytes = new Uint8Array(2 * (old.length + block.length));
      this.bytes.set(old);
    }
    this.bytes.set(block, this.length);
    this.length += block.length;
  }
}
