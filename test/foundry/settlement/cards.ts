export const undo = (seat, index = -1) => seat.run(({ api, message }, at) => api.undo(message(at)), index);
export const buttons = (card) =>
  card
    .locator(":is(.tp-card-head, .tp-card-foot) > button")
    .evaluateAll((all) => all.map((button) => button.getAttribute("aria-label") ?? button.textContent));
export const chargesLeft = (seat, who, name) =>
  seat.read(({ item }, given) => item(...given).system.chargesLeft, [who, name]);
export const alone = { seats: ["guide"] };

/** A card's words without the working that is folded away. */
export const atAGlance = (card) =>
  card.evaluate((element) => {
    const copy = element.cloneNode(true);
    for (const working of copy.querySelectorAll(".tp-working")) working.remove();
    return copy.textContent.replace(/\s+/g, " ").trim();
  });
