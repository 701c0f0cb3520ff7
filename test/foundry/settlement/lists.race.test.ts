import { expect, test } from "vitest";
import { openTable } from "../../harness/index.ts";
import { Seat } from "../../harness/seat.ts";
import { conditions } from "../../retra/delving.ts";

test("a condition that is given by hand is kept, whenever it crosses a card that gives another", async () => {
  const table = await openTable({ seats: ["guide", "player1"], delay: 100 });
  const [guide, player] = [new Seat(table, "guide"), new Seat(table, "player1")];
  for (const pause of [0, 80, 160, 240, 320, 400]) {
    await guide.start(
      ({ api, actor }) => void api.hazard({ wounds: 1, condition: "burning", targets: [actor("Dot")] }),
    );
    await player.run(async ({ api, actor }, wait) => {
      await new Promise((resolve) => setTimeout(resolve, wait));
      await api.addCondition(actor("Dot"), "prone");
    }, pause);
    for (const seat of [guide, player])
      expect(await conditions(seat, "Dot"), `${pause} ms`).toEqual(["burning", "prone"]);
    await guide.run(({ api, message }) => api.undo(message()));
    expect(await conditions(player, "Dot")).toEqual(["prone"]);
    await player.run(({ api, actor }) => api.removeCondition(actor("Dot"), "prone"));
  }
});
