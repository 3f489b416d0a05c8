import { WebSocketServer } from "ws";

const GUILD_MESSAGES = 1 << 9;
const DIRECT_MESSAGES = 1 << 12;
const PRIVILEGED = (1 << 1) | (1 << 8) | (1 << 15);

/** Discord's gateway, for one bot at a time. */
export class Gateway {
  intents = 0;
  #server;
  #socket;
  #sequence = 0;

  constructor(server, { url, token, user }) {
    this.#server = new WebSocketServer({ server }).on("connection", (socket) => {
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
      socket.on("message", (data) => {
        const { op, d } = JSON.parse(data);
        if (op === 1) socket.send(JSON.stringify({ op: 11 }));
        if (op !== 2 && op !== 6) return;
        if (d.token !== token) return socket.close(4004);
        if (d.intents & PRIVILEGED) return socket.close(4014);
        this.#socket = socket;
        if (op === 6) return this.dispatch("RESUMED", {});
        this.intents = d.intents;
        const session = { session_id: "session", resume_gateway_url: url, shard: d.shard };
        this.dispatch("READY", { v: 10, user, guilds: [], application: { id: user.id, flags: 0 }, ...session });
      });
    });
  }

  dispatch(event, data) {
    const intent = data.guild_id ? GUILD_MESSAGES : DIRECT_MESSAGES;
    if (event.startsWith("MESSAGE_") && !(this.intents & intent)) return;
    this.#socket.send(JSON.stringify({ op: 0, t: event, s: ++this.#sequence, d: data }));
  }

  drop(code) {
    this.#socket.close(code);
  }

  close() {
    for (const socket of this.#server.clients) socket.terminate();
    this.#server.close();
  }
}
