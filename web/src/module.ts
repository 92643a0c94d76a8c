/** What the compiled runtime exports: the functions of mote/runtime.h, with numbers for pointers. */
export interface RuntimeExports {
  readonly memory: { readonly buffer: ArrayBuffer };
  _initialize(): void;
  malloc(bytes: number): number;
  free(block: number): void;

  moteLoad(bytes: number, size: number, effect: number): number;
  moteResultText(result: number): number;
  moteRelease(effect: number): void;
  moteInfo(effect: number): number;
  moteName(effect: number, kind: number, index: number): number;

  moteCreatePool(particles: number, axis: number): number;
  moteDestroyPool(pool: number): void;
  moteReserve(pool: number, effect: number, variant: number, copies: number): void;
  moteSwap(pool: number, effect: number, newer: number): void;
  moteSetQuality(pool: number, level: number): void;
  moteClearAll(pool: number): void;
  moteLiveParticles(pool: number): number;

  motePlay(pool: number, effect: number, variant: number, x: number, y: number): number;
  moteIsPlaying(pool: number, copy: number): number;
  moteMove(pool: number, copy: number, x: number, y: number): void;
  moteTeleport(pool: number, copy: number, x: number, y: number): void;
  moteCarry(pool: number, copy: number, x: number, y: number): void;
  moteTurn(pool: number, copy: number, degrees: number): void;
  moteScale(pool: number, copy: number, x: number, y: number): void;
  moteTint(pool: number, copy: number, red: number, green: number, blue: number): void;
  moteFade(pool: number, copy: number, opacity: number): void;
  motePause(pool: number, copy: number, isPaused: number): void;
  moteSetSpeed(pool: number, copy: number, speed: number): void;
  moteSeek(pool: number, copy: number, seconds: number): void;
  moteTime(pool: number, copy: number): number;
  moteSetSeed(pool: number, copy: number, seed: number): void;
  moteSetParameter(pool: number, copy: number, name: number, first: number, second: number, third: number): number;
  moteSetVariant(pool: number, copy: number, variant: number): number;
  moteFire(pool: number, copy: number, trigger: number): number;
  moteSetTarget(pool: number, copy: number, x: number, y: number): void;
  moteStop(pool: number, copy: number): void;
  moteClear(pool: number, copy: number): void;

  moteStep(pool: number, seconds: number): number;
  moteEvents(pool: number): number;
  moteDraw(pool: number): number;
}

/** The compiled runtime, and the reading of its memory. */
export class Module {
  private views: DataView;
  // Names cross as addresses that are settled when an effect loads, so that no frame encodes or decodes one.
  private readonly addressOfName = new Map<string, number>();
  private readonly nameAtAddress = new Map<number, string>();
  private readonly noName: number;

  constructor(readonly c: RuntimeExports) {
    c._initialize();
    this.views = new DataView(c.memory.buffer);
    this.addressOfName.set('', 0);
    this.noName = this.store(Uint8Array.of(0xff, 0)); // not UTF-8, so nothing is called that
  }

  /** Any call into the runtime may move its memory, so read this again after one. */
  get memory(): DataView {
    const { buffer } = this.c.memory;
    if (this.views.buffer !== buffer) this.views = new DataView(buffer);
    return this.views;
  }

  word(address: number): number {
    return this.memory.getUint32(address, true);
  }

  float(address: number): number {
    return this.memory.getFloat32(address, true);
  }

  copyOf(address: number, length: number): Uint8Array {
    return new Uint8Array(this.c.memory.buffer, address, length).slice();
  }

  /** The caller frees the block. */
  store(bytes: Uint8Array): number {
    const address = this.c.malloc(Math.max(bytes.length, 1)) >>> 0;
    if (address === 0) throw new RangeError('Mote is out of memory.');
    new Uint8Array(this.c.memory.buffer).set(bytes, address);
    return address;
  }

  textAt(address: number): string {
    // Mini games and native Creator have no TextDecoder.
    const escaped = Array.from(this.bytesOfText(address), (byte) => `%${(256 + byte).toString(16).slice(1)}`);
    const text = escaped.slice(0, -1).join('');
    try {
      return decodeURIComponent(text);
    } catch {
      return text; // not UTF-8, which no export has
    }
  }

  learnName(address: number): string {
    const name = this.textAt(address);
    this.nameAtAddress.set(address, name);
    if (!this.addressOfName.has(name)) this.addressOfName.set(name, this.store(this.bytesOfText(address)));
    return name;
  }

  nameAt(address: number): string {
    return this.nameAtAddress.get(address) ?? '';
  }

  addressOf(name: string): number {
    return this.addressOfName.get(name) ?? this.noName;
  }

  /** With the zero at its end. */
  private bytesOfText(address: number): Uint8Array {
    return this.copyOf(address, new Uint8Array(this.c.memory.buffer, address).indexOf(0) + 1);
  }
}
