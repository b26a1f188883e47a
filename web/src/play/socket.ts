/** A WebSocket to the page's own server, whose messages wait until the game takes them. */
export class Socket {
  closed = false;
  readonly #socket: WebSocket;
  readonly #inbox: string[] = [];

  /** A message that `takeAtOnce` takes never reaches the game. */
  constructor(path: string, onMessage: () => void, takeAtOnce: (text: string) => boolean) {
    this.#socket = new WebSocket(`wss://${location.host}${path}`);
    this.#socket.addEventListener("close", () => (this.closed = true));
    this.#socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
      if (takeAtOnce(data)) return;
      this.#inbox.push(data);
      onMessage();
    });
  }

  receive(): string | undefined {
    return this.#inbox.shift();
  }

  send(text: string): void {
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  /** For voice, which is dropped while the network is behind. */
  offer(text: string): void {
    const mostWaitingBytes = 4096;
    if (this.#socket.bufferedAmount < mostWaitingBytes) this.send(text);
  }

  close(): void {
    this.closed = true;
    this.#socket.close();
  }
}
