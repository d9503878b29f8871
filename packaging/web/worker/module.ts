// The page's end of `src/browser/bridge.rs`: instances of the module, and bytes into and out of them.

interface Exports {
  memory: WebAssembly.Memory;
  mailbox(length: number): number;
  answer(isGuest: boolean): number;
}

/** A guest that has grown past this is not used again, since a module never gives memory back. */
const KEPT_BYTES = 32 << 20;

export class Instance {
  private readonly exports: Exports;
  /** By their numbers. */
  private readonly guests = new Map<number, Instance>();
  private readonly idleGuests: Instance[] = [];
  private guestsStarted = 0;
  private guestsAnswer: Uint8Array = new Uint8Array();
  private lastWords: Uint8Array | undefined;

  constructor(module: WebAssembly.Module, tell: (news: Uint8Array) => void) {
    const page = {
      spawn: () => {
        this.guests.set(++this.guestsStarted, this.idleGuests.pop() ?? new Instance(module, tell));
        return this.guestsStarted;
      },
      release: (number: number) => {
        const guest = this.guests.get(number);
        this.guests.delete(number);
        if (guest && !guest.lastWords && guest.exports.memory.buffer.byteLength < KEPT_BYTES)
          this.idleGuests.push(guest);
      },
      exchange: (number: number, start: number, length: number) => {
        this.guestsAnswer = this.guests.get(number)?.askAsGuest(this.bytes(start, length)) ?? new Uint8Array();
        return this.guestsAnswer.length;
      },
      collect: (start: number) => {
        this.bytes(start, this.guestsAnswer.length).set(this.guestsAnswer);
      },
      tell: (start: number, length: number) => {
        tell(this.bytes(start, length));
      },
      give_up: (start: number, length: number) => {
        this.lastWords = this.bytes(start, length).slice();
        throw new Error("The guest has given up.");
      },
      milliseconds: () => performance.now(),
    };
    this.exports = new WebAssembly.Instance(module, { page }).exports as unknown as Exports;
  }

  /** It holds until the memory next grows. */
  private bytes(start: number, length: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, start >>> 0, length);
  }

  ask(request: Uint8Array, isGuest = false): Uint8Array {
    this.bytes(this.exports.mailbox(request.length), request.length).set(request);
    const length = this.exports.answer(isGuest);
    return this.bytes(this.exports.mailbox(length), length);
  }

  /** A trap ends only the guest, whose answer is then its last words, if it had any. */
  private askAsGuest(request: Uint8Array): Uint8Array {
    try {
      return this.lastWords ?? this.ask(request, true);
    } catch {
      return (this.lastWords ??= new Uint8Array());
    }
  }
}
