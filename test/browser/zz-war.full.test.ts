import { test } from "vitest";
import { openTable } from "../harness/index.ts";
import { Seat, texts, text } from "../harness/seat.ts";
import { appendFileSync } from "node:fs";
const log=(...a)=>appendFileSync("/tmp/war/log",a.map(x=>typeof x=="string"?x:JSON.stringify(x)).join(" ")+"\n");
test("war", async () => {
  const table = await openTable({ sample: "empty", seats:["guide"], theme:"light", viewport:{width:1366,height:768} });
  const g = new Seat(table, "guide");
  const shot=(n)=>table.page.screenshot({path:`/tmp/war/${n}.png`});
  await table.openSidebars();
  await g.click(g.find('[data-action="playTonight"]').nth(1));
  await g.find(".journal-sheet").waitFor();
  const turn=async(p)=>{ await g.run(()=>game.journal.getName("Tour Guide's Notes: The War").sheet.render({force:true})); await g.click(g.find(".journal-sheet nav button").filter({hasText:p}));};
  const btn=()=>g.find('.journal-sheet [data-action="perform"]');
  await shot("j0");
  await g.click(btn().first());
  log(await g.read(()=>game.actors.filter(a=>a.type=="puppet").map(a=>[a.name,a.items.filter(i=>i.type=="equipment").map(i=>i.name+i.system.points).join()])));
  log(await text(g.card));
  for (const [i,p,victim] of [[1,"Checkpoint","MP 1"],[2,"Post Office","Mail clerk 1"],[3,"Library","Mother"]]) {
    await turn(p); await g.click(btn().first()); await shot("j"+i);
    await g.closeWindows(); await shot("m"+i);
    const names=await g.read(()=>canvas.scene.tokens.filter(t=>t.disposition!=0&&!(t.name.startsWith("Miller")&&canvas.scene.name[0]=="2")).map(t=>t.name));
    if(i==2) await g.run(async({token})=>{ for(const t of canvas.scene.tokens) if(t.hidden) await t.update({hidden:false}); await token("Dot").update({x:1100,y:700}); await token("Scoop").update({x:1100,y:900})});
    await g.select(...names);
    await g.click('#token-hud [aria-label="In combat"]');
    await g.run(()=>game.combat.startCombat());
    log(p, await g.order());
    log("forecast", await g.read(async({api})=>{const r=await api.forecast({actors:game.combat.combatants.map(c=>c.actor),fights:2000});return [r.wins,r.deadliness]}));
    await g.closeWindows();
    if(i==3){ await turn("Squads"); await g.target("Book Club 1","Book Club 2"); await g.click(btn().filter({hasText:"Stands to"})); log(await text(g.card)); await shot("jo"); await g.closeWindows(); await g.target(); }
    for(let k=0;k<14 && await g.read(()=>game.combat.round)==1;k++){
      const play=g.find('#combat [data-action="playTurn"]'); const at=await g.read(()=>game.combat.turn);
      if(await play.count()){ await g.click(play.first()); log("  >", (await texts(g.cards)).at(-1).slice(0,330)); }
      if(at===await g.read(()=>game.combat.turn)) await g.run(()=>game.combat.nextTurn());
    }
    await shot("f"+i);
    await g.run(()=>game.combat.delete());
    await g.run(async()=>{for(const a of game.actors) if(a.type=="puppet") await a.update({"system.wounds.value":0})});
    for (const page of i==1?["Squads",p]:[p]) { await turn(page);
    const n=await btn().count();
    for(let k=page=="Squads"?0:1;k<n;k++){ await g.select("Tex"); await g.target(victim); await g.run(({actor},v)=>actor(v).update({"system.wounds.value":0}),victim); await g.click(btn().nth(k)); log("  *",await text(btn().nth(k)),"=>",(await texts(g.cards)).at(-1).slice(0,130), table.warnings.splice(0)); } }
    await g.target();
  }
  await table.close();
}, 500000);
