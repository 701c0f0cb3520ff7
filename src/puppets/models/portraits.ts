/** The galleries, as drawn by `content/puppets/pictures.yaml`. */
import { type Portrait, portraitsIn } from "../../features/portraits/index.ts";

/** What each puppet wears, in the order of their numbers. */
const OUTFITS = `uniform+fedora aloha+eyepatch+homburg tuxedo+press aloha+flatcap+cigar ruff+peaked
  olive+beard+helmet ruff+beret uniform+beard+stetson stripes+beard+pith ruff+bob gown+curls
  uniform+bun stripes+mohawk+spectacles tuxedo+laurel+spectacles breastplate+crest+shades
  trench+beard+crown uniform+tricorn stripes+beard+tophat suit+sunhat toga+tresses
  stripes+plaits+shades aloha+quiff+shades aloha+eyepatch+fedora uniform+beard+homburg
  suit+eyepatch+press uniform+flatcap+cigar breastplate+eyepatch+peaked trench+beard+helmet
  tuxedo+beret+spectacles breastplate+eyepatch+stetson trench+pith+spectacles aloha+bob+shades
  olive+curls gown+bun suit+beard+mohawk uniform+beard+laurel tuxedo+crest+spectacles
  robe+crown+moustache plaid+tricorn olive+tophat robe+sunhat tunic+tresses suit+plaits
  uniform+quiff+spectacles ruff+fedora+shades breastplate+homburg toga+beard+press
  trench+beard+flatcap toga+peaked+moustache toga+helmet olive+beret trench+stetson+spectacles
  uniform+pith plaid+bob aloha+curls tuxedo+bun tunic+mohawk+moustache toga+laurel+moustache
  toga+crest plaid+beard+crown suit+tricorn uniform+tophat+shades breastplate+sunhat plaid+tresses
  gown+plaits+spectacles plaid+quiff`;

export const PUPPET_PORTRAITS: Portrait[] = OUTFITS.split(/\s+/).map((outfit, index) => ({
  name: `${index + 1}`,
  group: "people",
  parts: outfit.split("+"),
}));

export const LOCAL_PORTRAITS = [
  ...portraitsIn(
    "ancients",
    `legionary centurion gladiator senator emperor philosopher priestess pharaoh scribe caveman cavewoman
    viking knight king queen archer peasant monk merchant samurai ninja courtier pirate sailor`,
  ),
  ...portraitsIn(
    "moderns",
    `musketeer admiral gentleman lady cowboy sheriff bandit explorer gangster boss detective reporter cop
    singer flapper worker soldier officer sentry partisan scientist granny punk mutant`,
  ),
  ...portraitsIn(
    "beasts",
    `lion tiger wolf dog bear boar bull bison horse camel elephant mammoth sabretooth ape crocodile snake
    shark octopus eagle rat spider scorpion dinosaur raptor triceratops pterodactyl dragon`,
  ),
  ...portraitsIn(
    "machines",
    `chariot catapult ballista cannon galley ship train car tank plane zeppelin submarine helicopter robot
    mech drone turret saucer`,
  ),
];
