/** What a browser has and jsdom or Node 20 lacks. Nothing here knows of Foundry: that is all in the table itself. */
import { setImmediate } from "node:timers/promises";
import { constants, createContext, runInContext, Script } from "node:vm";
import { MessageChannel, moveMessagePortToContext, receiveMessageOnPort } from "node:worker_threads";
import { served } from "./modules.ts";

/** Runs inside each window, so that what it makes is of that window's own classes. */
function fillIn() {
  Promise.withResolvers ??= () => {
    const made = {};
    made.promise = new Promise((resolve, reject) => Object.assign(made, { resolve, reject }));
    return made;
  };
  Map.groupBy ??= (items, keyOf) => {
    const groups = new Map();
    for (const [index, item] of [...items].entries()) {
      const key = keyOf(item, index);
      if (!groups.has(key)) groups.set(key, []);
      groups.get(key).push(item);
    }
    return groups;
  };
  Object.groupBy ??= (items, keyOf) =>
    Object.assign(Object.create(null), Object.fromEntries(Map.groupBy(items, keyOf)));

  // Nothing is laid out or painted, so nothing resizes, scrolls, floats or is under a point.
  window.ResizeObserver = class {
    observe() {}
    disconnect() {}
  };
  window.matchMedia = () => ({ matches: false });
  window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()));
  Object.assign(Element.prototype, { scrollTo() {}, scrollIntoView() {}, getAnimations: () => [] });
  Object.assign(HTMLElement.prototype, { showPopover() {}, hidePopover() {} });
  window.CSS = { escape: (name) => name.replaceAll(/[^\w-]/gu, "\\$&").replace(/^\d/, "\\3$& ") };
  Object.defineProperty(HTMLElement.prototype, "inert", {
    get() {
      return this.hasAttribute("inert");
    },
    set(inert) {
      this.toggleAttribute("inert", inert);
    },
  });

  window.DataTransfer = class {
    #data = new Map();
    setData = (type, text) => void this.#data.set(type, String(text));
    getData = (type) => this.#data.get(type) ?? "";
  };
  window.DragEvent = class extends MouseEvent {
    constructor(type, init) {
      super(type, init);
      this.dataTransfer = init?.dataTransfer ?? null;
    }
  };

  // Styles are not fetched, but whoever waits for one hears that it is there.
  new MutationObserver((changes) => {
    for (const added of changes.flatMap(({ addedNodes }) => [...addedNodes])) added.dispatchEvent(new Event("load"));
  }).observe(document.head, { childList: true });
}

// tsx names functions through a helper, which the window would miss.
const fillInScript = new Script(`window.__name = (target) => target; (${String(fillIn)})()`);

function cloneInto(window, value) {
  const { port1, port2 } = new MessageChannel();
  const receiver = moveMessagePortToContext(port2, window);
  try {
    port1.postMessage(value);
    return receiveMessageOnPort(receiver).message;
  } finally {
    port1.close();
  }
}

/** A worker whose script is in its address, as the bundler inlines it. It runs on this thread, in a realm of its own. */
function workerOf(window) {
  return class extends EventTarget {
    readonly #scope = createContext(constants.DONT_CONTEXTIFY);
    readonly #inside = new EventTarget();
    #isRunning = true;

    constructor(address: string) {
      super();
      this.addEventListener("message", (event) => this.onmessage?.(event));
      Object.assign(this.#scope, {
        performance,
        addEventListener: this.#inside.addEventListener.bind(this.#inside),
        postMessage: (data) => this.#send(this, cloneInto(window, data)),
      });
      runInContext(decodeURIComponent(address.replace(/^data:[^,]*,/, "")), this.#scope);
    }

    postMessage(data: unknown) {
      this.#send(this.#inside, cloneInto(this.#scope, data));
    }

    terminate() {
      this.#isRunning = false;
    }

    #send(to: EventTarget, data: unknown) {
      void setImmediate().then(() => this.#isRunning && to.dispatchEvent(new MessageEvent("message", { data })));
    }
  };
}

/** Completes a window, and returns what closes the ports that it has opened. */
export function complete(window, files: Record<string, string> | undefined, reportError: (error: unknown) => void) {
  fillInScript.runInContext(window);
  const ports = [];
  const parse = runInContext("JSON.parse", window);
  Object.assign(window, {
    reportError,
    structuredClone: (value) => cloneInto(window, value),
    Worker: workerOf(window),
    MessageChannel: function Channel() {
      const channel = new MessageChannel();
      ports.push(channel.port1);
      return channel;
    },
    async fetch(address) {
      const url = new URL(address, window.location.href);
      await setImmediate();
      try {
        const body = served(url, files);
        return { ok: true, status: 200, text: async () => body, json: async () => parse(body) };
      } catch {
        reportError(`Failed to load resource: ${url.pathname}`);
        return { ok: false, status: 404 };
      }
    },
  });
  return () => ports.forEach((port) => port.close());
}
