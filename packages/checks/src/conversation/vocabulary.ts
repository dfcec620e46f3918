// How any console program words things. `phrases` explains the notation.
import { phrases } from './phrases.js';

export const YES = phrases('^ yes|y|yeah|yep|sure|ok|okay|aye|true');
export const NO = phrases('^ no|n|nope|nah|nay|not|dont|skip|false|hide', '^ do not', 'without');

export const EXIT = phrases(
  'exit*|quit*|leave|stop|goodbye|bye|close|terminate|abort|flee|retire|surrender|forfeit',
  '^ end|done|finish*',
  'end … game|program',
  'give up',
  'go home',
  'run|walk away',
  'no thanks',
);

export const PLAY = phrases(
  'play*|start*|begin*|again|replay|rematch|restart|commence|launch|ready',
  'new|another … game|tournament|match|battle|round|go',
  'one more',
  'run … game|tournament|program|simulation',
  'enter … tournament|arena|game',
);

/** A choice that only lets the program carry on. */
export const GO_ON = phrases(
  'continue|proceed|next|fight|battle|attack|roll|go|onward*|return|back',
);

/** A choice that is never taken at a guess, as it may change the game or lead nowhere. */
export const SIDE_DOOR = phrases(
  'random*|shuffle*|auto*|default*|test*|debug*|demo|help|rules|instructions|about|credits|settings',
);

export const PRESS_ENTER = phrases(
  '^ press|hit|push|tap|strike enter|return|space*',
  '^ please|now|just|then press|hit enter|return',
  'press|hit|push|tap … enter|return … to|for|when',
  'enter|return to continue|proceed|begin|start|go|see|view|exit|quit',
  'any key|button',
  'anything|character to continue',
  '^ paused|pause|more $',
);

/** A question that takes a yes or a no, though it does not say how to give them. */
export const YES_OR_NO = phrases(
  '^ would|do|did|will|shall|should|are|is|want|wanna|care|ready',
  'would|do you like|want|wish|care to',
);
export const OPEN_QUESTION = phrases('what|whats|which|who|whom|how');

/** A label whose number is a figure and not a key, as in "Team A score: 1". */
export const FIGURE = phrases(
  'score*|point*|pts|wins|won|losses|strength|health|hp|armor|armour|damage|roll*|lives|total|attack|defense|defence',
  'team|player|round|fighter|character #|a|b|one|two $',
  'team|player|round|fighter|character $',
);

export const Y_OR_N = phrases('y|yes n|no', 'y|yes or n|no', 'y es … n o');

/** A statement that tells what is to come, and asks nothing now. */
export const ASIDE = phrases(
  'you|we|they|it will',
  '^ youll|note|remember|hint|tip|later|afterwards',
);

export const REQUEST = phrases('enter|input|give|type|choose|select|pick|specify|provide|tell');

export const CONFIRM = phrases('sure|confirm*|correct|really|okay|ok|happy|right');

/** Words that refuse an answer wherever they stand. */
export const REFUSAL = phrases(
  'invalid|incorrect|error|sorry|oops|wrong|illegal|unrecogni*|unknown|reenter|retry|bad|already|taken|unavailable',
  'not|isnt|wasnt … valid|option|choice|number|integer|int|available|allowed|recogni*|accept*',
  'try|choose|pick|select again',
  're enter',
  'out of range|bounds',
  'too many|few|large|small|big|high|low|long|short',
  'cannot|cant',
  'didnt|dont understand|get|know',
);

/** Words that refuse an answer if they come with no new question. */
export const REMINDER = phrases(
  'must|only|between|integer|valid|maximum|minimum|max|different|another',
  'at least|most',
  'please|kindly enter|select|choose|type|input|pick … #|y|number|option',
);
