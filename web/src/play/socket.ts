/** A WebSocket to the page's own server, whose messages wait until the game takes them. */
export class Socket {
  closed = false;
  readonly #socket: WebSocket;
  readonly #inbox: string[] = [];

  constructor(path: string, onMessage: () => void) {
    this.#socket = new WebSocket(`wss://${location.host}${path}`);
    this.#socket.addEventListener("close", () => (this.closed = true));
    this.#socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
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

  close(): void {
    this.closed = true;
    this.#socket.close();
  }
}
