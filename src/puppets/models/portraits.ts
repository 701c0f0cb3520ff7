/** The galleries, as drawn by `content/puppets/pictures.yaml`. */
import { portraitsIn } from "../../foundry/data/portrait.ts";

export const PUPPET_PORTRAITS = portraitsIn("people", Array.from({ length: 66 }, (_, index) => index + 1).join(" "));

export const LOCAL_PORTRAITS = [
  ...portraitsIn(
    "ancients",
    `legionary/legionnaire/roman centurion/hoplite/spartan gladiator senator/consul/patrician
    emperor/caesar philosopher/greek/citizen priestess/oracle/vestal pharaoh/egyptian scribe/priest
    caveman/neanderthal/barbarian cavewoman/hunter viking/raider/gaul knight/crusader/guard
    king/prince/duke queen/princess/empress archer/outlaw peasant/farmer/servant monk/friar/abbot
    merchant/sultan/trader samurai/ronin ninja/assassin courtier/poet/painter pirate/buccaneer
    sailor`,
  ),
  ...portraitsIn(
    "moderns",
    `musketeer/redcoat/highwayman admiral/captain gentleman/banker/mayor lady/duchess
    cowboy/rancher/gunslinger sheriff/marshal bandit/robber explorer/archaeologist
    gangster/mobster/thug boss/tycoon detective/spy/agent reporter/journalist
    cop/policeman/police/constable singer/dancer flapper worker/docker/driver
    soldier/private/sergeant officer/general/colonel sentry/trooper partisan/rebel
    scientist/doctor/professor granny/grandmother punk/biker mutant/alien`,
  ),
  ...portraitsIn(
    "beasts",
    `lion/lioness tiger/leopard/panther wolf/wolves dog/hound bear boar/pig bull/ox bison/buffalo
    horse camel elephant mammoth sabretooth/sabertooth/smilodon ape/gorilla crocodile/alligator
    snake/cobra/serpent shark octopus/squid/kraken eagle/hawk/bird rat spider scorpion
    dinosaur/tyrannosaurus/rex raptor/velociraptor triceratops pterodactyl/pterosaur dragon`,
  ),
  ...portraitsIn(
    "machines",
    `chariot/charioteer catapult/trebuchet ballista cannon galley/trireme ship/galleon
    train/locomotive car/jeep/truck tank plane/biplane/bomber zeppelin/airship submarine helicopter
    robot/android mech drone turret saucer/ufo`,
  ),
];
