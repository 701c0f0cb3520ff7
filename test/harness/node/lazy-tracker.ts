/**
 * Drawing the tracker again after every write is most of a test's time in jsdom. So on V14, the quick lane's version, a seat
 * draws none until the test looks for it there. On V13 it always does, so the full lane still sees every redraw.
 */

/** A selector or a script that may want the tracker. */
const LOOKS = /#combat|[\s"]\.combatant|tracker|toolbar|\bbody\b|\bdocument\.|ui\.combat/;

/** Returns what a seat must be shown before it runs a selector or a script. */
export function drawTrackerLazily(window) {
  let isWanted = !window.top.location.search.includes("core=14");
  let drawn: Promise<unknown> | undefined;
  const defer = (foundry) => {
    const { prototype } = foundry.applications.sidebar.tabs.CombatTracker;
    const { render } = prototype;
    prototype.render = async function (...args) {
      return isWanted ? render.apply(this, args) : this;
    };
    Object.defineProperty(window, "foundry", { value: foundry });
  };
  Object.defineProperty(window, "foundry", { configurable: true, set: defer });
  return (text: string) => {
    if (isWanted || !LOOKS.test(text)) return drawn;
    isWanted = true;
    return (drawn = window.ui?.combat?.render({ force: true }));
  };
}
