import type { BadInput, Call, Calls, Reply } from "./types";
import CoreWorker from "./worker?worker&inline";

export class Refusal extends Error {
  constructor(readonly input: BadInput) {
    super(input.message);
  }
}

export class Cancelled extends Error {}

interface Waiter {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** The library in a worker of its own, which answers calls in order. */
export class Engine {
  private worker: Worker | undefined;
  private waiters: Waiter[] = [];

  call<Name extends keyof Calls>(
    name: Name,
    request: Parameters<Calls[Name]>[0],
  ): Promise<ReturnType<Calls[Name]>> {
    this.worker ??= this.start();
    this.worker.postMessage({ name, request } satisfies Call);
    return new Promise((resolve, reject) => this.waiters.push({ resolve, reject }));
  }

  /** A busy worker cannot hear a message, so it is ended. The next call starts another. */
  cancel(): void {
    if (this.waiters.length > 0) this.stop(new Cancelled());
  }

  private start(): Worker {
    const worker = new CoreWorker();
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      const waiter = this.waiters.shift();
      if ("result" in data) waiter?.resolve(data.result);
      else waiter?.reject(new Refusal(data));
    };
    worker.onerror = (event): void => {
      this.stop(new Error(event.message));
    };
    return worker;
  }

  private stop(why: Error): void {
    this.worker?.terminate();
    this.worker = undefined;
    for (const waiter of this.waiters.splice(0)) waiter.reject(why);
  }
}
