// A Web Worker with one instance of the module. It is sent the module, and then requests, which it answers in order.

import { Instance } from "./module";

export type FromWorker = { news: string } | { answer: string };

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];
let instance: Instance | undefined;

function send(message: FromWorker): void {
  postMessage(message);
}

onmessage = ({ data }: MessageEvent<WebAssembly.Module | string>) => {
  if (typeof data !== "string") {
    instance = new Instance(data, (news) => {
      send({ news: decoder.decode(news) });
    });
  } else if (instance) {
    send({ answer: decoder.decode(instance.ask(encoder.encode(data))) });
  }
};
