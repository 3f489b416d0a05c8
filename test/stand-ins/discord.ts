// A strict Discord on loopback, for the real discord.js to talk to, and the people who use it.
import { once } from "node:events";
import { createServer } from "node:http";
import { apiListener } from "./discord-api.ts";
import { Gateway } from "./discord-gateway.ts";

// discord.js finds a route's rate limit only if its ids have 17 to 19 digits.
let lastId = 1_400_000_000_000_000_000n;
const snowflake = () => String(++lastId);
const account = (username, bot) => ({ id: snowflake(), username, discriminator: "0", bot });

export class Discord {
  token = "stand-in.bot.token";
  user = account("slant", true);
  commands = [];
  messages = new Map();
  interactions = new Map();
  requests = [];
  /** Why each refused request was refused. Injected faults are not counted. */
  rejections = [];
  /** By route, what its next requests meet: an HTTP status, or "lost" for a success whose response never comes. */
  faults = {};
  #server = createServer(apiListener(this));

  async start() {
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    const host = `127.0.0.1:${this.#server.address().port}`;
    this.apiUrl = `http://${host}/api`;
    this.gatewayUrl = `ws://${host}`;
    this.gateway = new Gateway(this.#server, { url: this.gatewayUrl, token: this.token, user: this.user });
    return this;
  }

  async close() {
    this.gateway.close();
    this.#server.closeAllConnections();
    await once(this.#server.close(), "close");
  }

  message(channel_id, author, fields) {
    const empty = { type: 0, content: "", embeds: [], attachments: [], components: [], mentions: [] };
    return { id: snowflake(), channel_id, channel_type: 1, author, ...empty, ...fields };
  }

  post(...details) {
    const message = this.message(...details);
    this.messages.set(message.id, message);
    this.gateway.dispatch("MESSAGE_CREATE", message);
    return message;
  }

  delete({ id, channel_id }) {
    this.messages.delete(id);
    this.gateway.dispatch("MESSAGE_DELETE", { id, channel_id });
  }

  person({ bot = false } = {}) {
    return new Person(this, account("someone", bot));
  }
}

/** Someone with a direct message open to the bot. Their commands and clicks resolve with what they are shown. */
class Person {
  channelId = snowflake();

  constructor(
    readonly discord,
    readonly user,
  ) {}

  say = (content, fields) => this.discord.post(this.channelId, this.user, { content, ...fields });

  /** The bot's messages to this person, as they now stand. */
  received = () =>
    [...this.discord.messages.values()].filter(
      ({ channel_id, author }) => channel_id === this.channelId && author === this.discord.user,
    );

  requests = (name) =>
    this.discord.requests.filter((request) => request.channelId === this.channelId && request.name === name);

  click(message, label) {
    const { custom_id } = message.components.flatMap((row) => row.components).find((button) => button.label === label);
    return this.sendClick(message, custom_id);
  }

  sendClick = (message, custom_id) => this.#interact(3, { component_type: 2, custom_id }, message);
  command = (name, values = {}) => this.#interact(2, this.#commandData(name, values));
  complete = (name, values) => this.#interact(4, this.#commandData(name, values, true));

  /** As in Discord's app, only what the bot registered can be sent. */
  #commandData(name, values, focused) {
    const [command] = this.discord.commands;
    const known = command.options.find((subcommand) => subcommand.name === name).options;
    const options = Object.entries(values).map(([name, value]) => {
      const { type, autocomplete } = known.find((option) => option.name === name);
      return { name, type, value, focused: focused && autocomplete };
    });
    return { id: snowflake(), type: 1, name: command.name, options: [{ type: 1, name, options }] };
  }

  #interact(type, data, message) {
    const { discord, user, channelId } = this;
    const interaction = {
      ...{ id: snowflake(), token: `token-${snowflake()}`, application_id: discord.user.id, version: 1 },
      ...{ type, data, message, user, channel_id: channelId, channel: { id: channelId, type: 1, recipients: [user] } },
      ...{ context: 1, locale: "en-US", entitlements: [], authorizing_integration_owners: { 0: "0" } },
    };
    return new Promise((resolve) => {
      discord.interactions.set(interaction.token, { ...interaction, resolve, sentAt: Date.now() });
      discord.gateway.dispatch("INTERACTION_CREATE", interaction);
    });
  }
}
