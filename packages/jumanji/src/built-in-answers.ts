// The `also` of each built-in card. It is here because cards.dat keeps the assignment's four fields.
import { readAlso, type CardData } from './card.js';

// A capital makes an answer a name, which takes no words before it: "Swarm", but not "wasp swarm".
// prettier-ignore
const ANSWERS: readonly (readonly [riddleStart: string, danger: string, also: string])[] = [
  ['Green ropes that', 'strangling vines', 'vine|liana|creeper|ivy|climbing plant|kudzu|tendril'],
  ['One eye, one', 'a gambling pirate', 'pirate|buccaneer|corsair|privateer|pirate captain|pirate king|Captain Hook|Long John Silver|Blackbeard'],
  ['We pack our', 'a stampede of elephants', 'elephant|elephant herd|elephant stampede|Stampede|pachyderm|Jumbo'],
  ['We have a', 'a swarm of bees', 'bee|honeybee|bumblebee|beehive|Hive|bee swarm|Swarm|bee nest|bee sting'],
  ['The river has', 'a flash flood', 'flood|Flooding|flash flooding|floodwater|deluge|inundation|rising water|high water|overflowing river|flooded river'],
  ['I look like', 'quicksand', 'quicksand|sinking sand|quicksand pit'],
  ['The biggest cat', 'a prowling tiger', 'tiger|tigress|Shere Khan'],
  ['I have a', 'a falling tree', 'tree|tree falling|treefall|oak|pine|redwood'],
  ['Her hat is', 'a cackling witch', 'witch|sorceress|hag|crone|enchantress|wicked witch of the west'],
  ['Two horns, a', 'a charging bull', 'bull|bullock|toro'],
  ['We sleep upside', 'a colony of bats', 'bat|bat swarm|bat colony|microbat'],
  ['Small fish of', 'a shoal of piranhas', 'piranha|piraña|piranha fish|piranha shoal|piranha swarm'],
  ['I am a', 'a hidden pit', 'pit|pitfall|pit trap|pitfall trap'],
  ['No arms, but', 'a giant snake', 'snake|python|boa|constrictor|anaconda|serpent'],
  ['Every rose has', 'a wall of thorns', 'thorn|thorn bush|thorny bush|thorn hedge|thorn thicket|prickle|bramble|briar|brier|briar patch|thorny vine'],
  ['Red coat, bushy', 'a trickster fox', 'fox|vixen|Reynard'],
  ['I am the', 'choking smoke', 'smoke|woodsmoke|smoke cloud|fumes'],
  ['Hairy and brown', 'falling coconuts', 'coconut|cocoanut'],
  ['I lie in', 'a hungry crocodile', 'crocodile|croc'],
  ['I have a', 'a crumbling cliff', 'cliff|cliff edge|cliff face|clifftop|cliffside|cliffhanger|precipice|bluff|crag|escarpment|sheer drop'],
  ['Two pincers in', 'a huge scorpion', 'scorpion|Scorpio'],
  ['Hollow, green and', 'a thicket of bamboo', 'bamboo|bamboo forest|bamboo thicket|bamboo grove|bamboo shoot|bamboo cane|bamboo stalk|bamboo tree|bamboo plant'],
  ['A lion\'s body,', 'a bored sphinx', 'sphinx|sphynx|sphinx of giza'],
  ['Black coat, white', 'a startled skunk', 'skunk|polecat|skunk spray|zorilla'],
  ['I am rain', 'pounding hail', 'hail|hailstone|hailstorm|hail shower|Hailing'],
  ['A barrel on', 'an angry hippo', 'hippo|hippopotamus|hippopotami|river horse'],
  ['I am a', 'a roaring waterfall', 'waterfall|Falls|cascade|cataract|Niagara Falls|Victoria Falls|Angel Falls'],
  ['I slept all', 'a grizzly bear', 'bear|grizzly|bruin'],
  ['We are a', 'tangled roots', 'root|roots of a tree'],
  ['Rub my lamp', 'a grumpy genie', 'genie|djinn|djinni|djin|jinn|jinni|genie of the lamp|genie in a lamp'],
  ['I twist but', 'a tornado', 'tornado|twister|whirlwind|cyclone|funnel cloud'],
  ['Butterflies of the', 'a flurry of moths', 'moth|moth swarm'],
  ['One grey fin', 'a circling shark', 'shark|great white|hammerhead|shark attack|Jaws'],
  ['One shout wakes', 'an avalanche', 'avalanche|snowslide|snowslip'],
  ['With eight arms', 'a giant octopus', 'octopus|octopi|octopodes|octopod|squid|kraken'],
  ['I have many', 'a locked cage', 'cage|birdcage|cage trap|jail|gaol|prison|jail cell|prison cell|Cell'],
  ['Three billy goats', 'a greedy troll', 'troll|troll under the bridge'],
  ['I flash before', 'a bolt of lightning', 'lightning|lightning bolt|lightning strike|lightning flash|lightning storm|thunderbolt|Bolt'],
  ['Bright of feather,', 'a flock of parrots', 'parrot|macaw|parakeet|cockatoo|cockatiel|budgie|budgerigar|lorikeet'],
  ['A fish as', 'an electric eel', 'eel'],
  ['I cross the', 'a broken bridge', 'bridge|footbridge|ropebridge'],
  ['I sleep on', 'a fiery dragon', 'dragon|firedrake|wyvern|wyrm|Smaug'],
  ['Eight legs wove', 'a giant web', 'web|spiderweb|cobweb'],
  ['Left, right, dead', 'a twisting maze', 'maze|labyrinth'],
  ['We hunt in', 'howling wolves', 'wolf|wolf pack'],
  ['We whine in', 'thirsty mosquitoes', 'mosquito|mosquitoes|mozzie|mossie|skeeter|midge|gnat|mosquito swarm'],
  ['I am no', 'a drifting jellyfish', 'jellyfish|jelly|medusa|sea nettle|man-of-war|man o’ war'],
  ['I make the', 'an earthquake', 'earthquake|quake|tremor|temblor'],
  ['I have no', 'a walking skeleton', 'skeleton|bones|skelly|skeleton warrior|skeleton soldier|skeleton army'],
  ['I walk through', 'a restless ghost', 'ghost|phantom|spectre|specter|spook|spirit|poltergeist|wraith|apparition'],
];

/** Since rules version 3: misspellings that are more than a slip, and plurals long enough to take one. */
const SPELLINGS: ReadonlyMap<string, string> = new Map([
  ['strangling vines', 'vines'],
  ['a gambling pirate', 'pyrate'],
  ['a stampede of elephants', 'elefant|elephent|eliphant'],
  ['a prowling tiger', 'tigar|tyger'],
  ['a shoal of piranhas', 'pirhana|piranna|paranha|parana'],
  ['falling coconuts', 'cocunut|cocanut|cokonut'],
  ['a hungry crocodile', 'crocadile|crocidile|crocodial'],
  ['a huge scorpion', 'scorpian|skorpion'],
  ['a thicket of bamboo', 'bambu'],
  ['a bored sphinx', 'sfinx|sphinks'],
  ['an angry hippo', 'hippopotomus|hippopotimus'],
  ['tangled roots', 'roots'],
  ['a grumpy genie', 'jeanie|jenie|genii'],
  ['a tornado', 'tornedo|tornato|tournado'],
  ['a flurry of moths', 'moths'],
  ['an avalanche', 'avelanche|avalanch|avalange'],
  ['a giant octopus', 'octapus|octopos|octupus|octipus'],
  ['a flock of parrots', 'parret|parrat'],
  ['a fiery dragon', 'dragen|dragan'],
  ['a twisting maze', 'labrynth|labirinth|laberinth'],
  ['howling wolves', 'wolves'],
  ['thirsty mosquitoes', 'musquito|moskito|misquito|mosqueto'],
  ['a drifting jellyfish', 'jellifish'],
  ['an earthquake', 'earthquack|earthqwake'],
  ['a walking skeleton', 'skeliton|skelaton|skeletin|sceleton'],
]);

/** Gives a built-in card its other answers, in whatever deck it is, unless it has some of its own. */
export function withBuiltInAnswers(card: CardData): CardData {
  const [also, spellings] = [alsoOf(card), SPELLINGS.get(card.danger) ?? ''];
  const isOurs = also !== undefined && (card.also?.join('|') ?? also) === also;
  return isOurs ? { ...card, also: readAlso(`${also}|${spellings}`) } : card;
}

/** The same, as rules version 2 had them. */
export function withVersion2Answers(card: CardData): CardData {
  const also = alsoOf(card);
  return also === undefined || card.also ? card : { ...card, also: readAlso(also) };
}

function alsoOf({ riddle, danger }: CardData): string | undefined {
  return ANSWERS.find(([start, its]) => danger === its && riddle.startsWith(start))?.[2];
}
