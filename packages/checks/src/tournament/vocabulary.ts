// How tournament programs word things. `phrases` explains the notation.
import { phrases } from '../conversation/phrases.js';

const FIGHTER =
  'fighter|character|char|creature|player|member|combatant|warrior|contestant|champion|hero|monster|gladiator|competitor|contender|participant|brawler|unit|recruit|opponent|attacker|defender';
const FIGHTERS = `${FIGHTER.replaceAll('|', 's|')}s|heroes|people|teammates|slots`;

export const SIZE = phrases(
  'how many|big|large|long',
  `number|num|amount|count|quantity|no|total of|for … ${FIGHTERS}`,
  `${FIGHTER}|team|lineup count`,
  `^ ${FIGHTERS} per|on|for|in`,
  `^ of ${FIGHTERS}`,
  'size|sizes|headcount',
  'team|lineup|roster length',
  'length of … team|lineup|roster',
  `total ${FIGHTERS}`,
);
/** On its own, just after the first size, this asks for the second. */
export const SECOND_TEAM = phrases('^ team|player|lineup|side 2|b|two $', '^ and|for … 2|b|two $');
/** "How many" of something else. */
export const NOT_A_SIZE = phrases('how many rounds|games|seconds|times|points|sides|dice|lives');

export const TYPE = phrases(
  'type|kind|sort of',
  `${FIGHTER}|${FIGHTERS}|what|which|a|the|their|its|enter|choose|select|pick type|types|kind`,
  `${FIGHTER} … type`,
  '^ type $',
  '^ type for|#',
  'class|species|race',
);
/** A weaker sign of a type, which a name or a size in the same sentence outweighs. */
export const PICK = phrases(
  `choose|select|pick|add|recruit|draft|which|who … ${FIGHTER}|${FIGHTERS}|lineup`,
  `choice|selection for|of … ${FIGHTER}`,
  `${FIGHTER} choice|selection|option`,
);

export const IN_USE = phrases('already|taken|duplicate*|twice|once');

export const NAME = phrases(
  'name|names|named|nickname|alias|call|called|christen|moniker|title|known',
);
/** The name of a team or of a person, which is not looked for in the fights. */
export const OWN_NAME = phrases(
  'team|teams|squad|squads|army|your name|names',
  'team|teams #|a|b|as|bs|one|two|ones|twos name',
  'team # s name',
  'team|squad|army called|named',
  'team|squad|army be called|named',
);
/** The same, unless the sentence goes on to a player, as in "the name of Team A's player 2". */
export const NAME_OF_TEAM = phrases(
  'name of|for|your|the|this team|squad|army',
  'name of|for the|your|this team|squad|army',
  'name of|for the|your first|second team|squad|army',
  'call … team',
);
export const A_FIGHTER = phrases(FIGHTER.replace('player|', ''));
export const DEFAULT_NAME = phrases('default*|auto*|random*|generate*');

export const ANOTHER = phrases(
  `another|more|additional|next … ${FIGHTER}|${FIGHTERS}`,
  'add another|more|a',
  'keep|continue adding',
);
export const NO_MORE = phrases('done|finish*|stop|enough|complete*|no|ready|start|begin');

export const PILE = phrases(
  'loser*|looser*|pile|fallen|graveyard|cemetery|casualt*|vanquished|deceased|morgue',
  `losing|defeated|dead|eliminated|slain|beaten ${FIGHTERS}|list|stack|container|ones`,
  'the|of defeated|dead|eliminated|slain|beaten',
  'who|that lost|died|fell',
  'who|that were|was defeated|eliminated',
  '^ defeated|eliminated $',
);
/** On a line of the pile with two names, the other is the winner's. */
export const LOST_TO = phrases('by|to|against|vs|killer|winner|lost|beat|defeated|killed');
/** Where the fighters of an earlier game may rightly be named. */
export const HISTORY = phrases(
  'champion*|previous|past|earlier|history|hall|record*|delet*|destroy*|destructor|free*',
  'last game|tournament',
);
/** A heading after which the names are no longer the pile's. */
export const SURVIVORS = phrases('surviv*|remaining|standing|winners|victors|alive|undefeated');

export const RANKING = phrases('place|rank*|standings|leaderboard|podium|mvp|champion');

export const AGAIN = phrases(
  'again|replay|rematch|restart',
  'new|another … game|tournament|match',
  'one more',
  'keep|continue playing',
  'start over',
  'main menu',
);

/** The options of a standing menu. */
export const MAKE_TEAMS = phrases(
  `create|build|make|choose|select|pick|set|setup|enter|fill … teams|lineups|${FIGHTERS}`,
);
export const SHOW = phrases('^ print|show|display|list|view|see');
export const START_FIGHTS = phrases(
  'start*|begin*|run|commence … fight*|battle*|combat|tournament|round*',
  '^ fight|battle|combat $',
);

export const FOUGHT = phrases('won|wins|vs|versus|defeats|died|dies|attacks|damage');

/** What a program may offer besides the game. */
export const EXTRAS = phrases(
  'rules|instructions|details|detailed|stats|statistics|verbose|log|rolls|pause*|random*|shuffle*|save',
  'play by play',
  'blow by blow',
);

/** Between two names on one line, these say that the two have met. */
export const MEETS = phrases(
  'vs|v|versus|verses|against|fights|fighting|battles|faces|meets|challenges',
  'attacks|attacking|attacked|strikes|hits|defeats|defeated|beats|beat|kills|killed|slays|slew',
  'loses|lost|falls|fell to',
  'takes on',
);
/** On a line with "Ann and Bob". */
export const BOTH_MEET = phrases(
  'fight|battle|match|duel|bout|combat … between',
  'and … to|will|now battle|fight|duel|meet|face',
);
export const ROUND_HEADING =
  /\b(?:round|battle|match|fight|bout|duel)\s*(?:no\.?|number|#|:)?\s*#?\d+/gi;
export const VERSUS = phrases('vs|v|versus|verses|against');

/** Just after a name, and just before one, these say that its fighter has won. */
export const HAS_WON = phrases(
  '^ won|wins|prevails|triumphs|victorious',
  '^ has|have won',
  '^ is|are|was|emerges|stands victorious',
  '^ is|are|was the winner*|victor*',
);
export const HAS_BEATEN = phrases(
  '^ defeats|defeated|beats|beat|kills|killed|slays|slew $',
  '^ has defeated|beaten|killed|slain $',
);
export const WINNER_IS = phrases(
  'winner|victor $',
  'winner|victor … is|was $',
  'won|victory by|for $',
  'slain|defeated|killed|beaten|vanquished by $',
  'goes to $',
  '^ loses|lost|falls|fell to $',
);
/** These may also be said in the middle of a fight, so they can show that a result is right, and never that it is wrong. */
export const FIGHTS_ON = phrases(
  'won|wins|victor*|winner|returns|survives|advances|recover*|regain*|heal*|restored',
);
export const IS_OUT = phrases(
  'eliminated|defeated|died|dies|dead|killed|slain|loses|lost|loser|falls|fallen|out',
);
/** What else may be won. */
export const SMALL_PRIZE = phrases(
  'toss|flip|coin|initiative|roll|exchange|attack|turn|first|tournament|mvp|most',
);

export const SCORE = phrases('score*|point|points|pts');
/** The only words that may stand between a team and its score, or just after. */
export const BESIDE_A_SCORE = phrases(
  's|team|final|total|score|scored|scores|point|points|pts|has|had|is|of|with|finished|ended|and|vs',
);
/** With a team's name put as "theteam". */
export const TEAM_WINS = phrases(
  'theteam wins|win|won|prevails|triumphs',
  'theteam s team wins|won',
  'theteam has|have won',
  'theteam is|are|was victorious',
  'theteam is|are|was the winner*|victor*|champion*',
  'theteam takes the tournament|game',
  'theteam champions|winners',
  'trophy|victory|win goes to theteam',
  'winner|winners|champion|champions theteam $',
  'winner|winners|champion|champions … is|are theteam $',
);
export const TEAM_BEATS = phrases(
  'theteam beats|beat|defeats theteam',
  'theteam has defeated|beaten theteam',
);
export const FEWER_IS_BETTER = phrases('penalt*|lowest|lower|fewest|fewer|least|golf|damage');
export const TIE = phrases('tie|tied|draw');
export const OF_THE_WHOLE = phrases('tournament|tourney|game');
export const OF_ONE_ROUND = phrases('round*|fight*|match*|duel*|bout*|toss|last|previous|if');

/** Other names for the five. */
export const SPELLINGS: Readonly<Record<string, readonly string[]>> = {
  Vampire: ['vampires', 'vamp', 'vampyre'],
  Barbarian: ['barbarians', 'barb'],
  'Blue Men': ['blue man', 'blueman', 'blue'],
  'Harry Potter': ['harry', 'potter'],
};

/** What an answers file may say that a prompt, or an option of a menu, means. */
export const MEANINGS = {
  play: 'Play again',
  exit: 'Exit',
  size: 'How many fighters',
  type: 'Which type of fighter',
  name: 'Name of the fighter',
  'team name': 'Team name',
  another: 'Add another fighter',
  enter: 'Press Enter to continue',
  pile: 'Show the loser pile',
} as const;
