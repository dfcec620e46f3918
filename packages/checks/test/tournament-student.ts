// A student's tournament program, in any style, with a fault planted in it.
import { seededDice } from '@parlor/dice';
import { HouseRules } from '@parlor/tournament';
import { FLOOD, HANG } from './console-runner.js';
import { PLAIN } from './tournament-styles.js';

export function tournamentStudent({
  fault = 'none',
  rules = new HouseRules(),
  seed = 1,
  ...given
} = {}) {
  const style = { ...PLAIN, ...given };
  let dice = seededDice(seed);

  return function* program(print) {
    function* ask(prompt, read = (line) => line) {
      for (print(prompt); ; print('Invalid input, try again: ')) {
        const value = read(yield);
        if (value !== undefined) return value;
      }
    }
    const choose = (labels, heading = '', isShown = true) =>
      ask(heading + (isShown ? style.menu(labels, style.keys) : '') + style.cursor, (line) =>
        labels.find((_, at) => style.keys[at] === line),
      );
    function* agrees(question) {
      if (style.yesOrNo === 'menu')
        return (yield* choose(['Yes', 'No'], `${question}\n`)) === 'Yes';
      if (style.yesOrNo.startsWith('capitals')) return (yield* ask(`${question} Y/N `)) === 'y';
      if (style.yesOrNo === 'press 1')
        return (yield* ask(`${question}\nPress 1 for yes: `)) === '1';
      const [yes, no] = style.yesOrNo.match(/\d/g) ?? style.yesOrNo.match(/y\w*|n\w*/gi);
      return yield* ask(
        `${question} ${style.yesOrNo} `,
        (line) => ({ [yes]: true, [no]: false })[line],
      );
    }
    function* wantsToPlay(isAgain) {
      const [play, again, exit] = style.playLabels;
      if (style.start !== 'menu') return yield* agrees(isAgain ? 'Play again?' : 'Ready to start?');
      return (
        (yield* choose([isAgain ? again : play, exit])) !== exit ||
        (isAgain && fault === 'ignores-exit')
      );
    }

    const askSize = (team) =>
      ask(style.sizePrompt.replace('TEAM', team), (line) =>
        line >= 1 && line <= style.cap ? Number(line) : undefined,
      );
    function* enter(team, lineup) {
      const fill = (prompt, type) =>
        prompt
          .replace('TEAM', `Team ${team}`)
          .replace('NTH', lineup.length + 1)
          .replace('TYPE', type);
      function* askName(type = 'fighter') {
        if (
          style.asksToName &&
          style.order === 'type first' &&
          !(yield* agrees('Do you want to name it?'))
        )
          return type;
        return fault === 'skips-names' ? type : yield* ask(fill(style.namePrompt, type));
      }
      function* askType() {
        if (style.types === 'by word')
          return yield* ask(`${fill(style.typePrompt)}(${rules.types.join(', ')}): `, (line) =>
            rules.types.find((type) => type === line),
          );
        for (;;) {
          const type = yield* choose(rules.types, fill(style.typePrompt), style.types === 'by key');
          if (fault !== 'refuses-repeats' || !lineup.some((other) => other.type === type))
            return type;
          print('Sorry, that one is already on the team.\n');
        }
      }
      const early = style.order === 'name first' && (yield* askName());
      const type = yield* askType();
      const name = (early || (yield* askName(type))).split(
        fault === 'first-name-only' ? ' ' : '\n',
      )[0];
      lineup.push(rules.createCharacter({ team, type, name }));
      if (fault === 'shares-objects')
        lineup.forEach(
          (other, at) =>
            other.type === type && (lineup[at] = rules.createCharacter({ team, type, name })),
        );
    }
    function* lineUp(lineups) {
      const sizes = {};
      if (style.sizes === 'one for both') sizes.A = sizes.B = yield* askSize('each team');
      if (style.sizes === 'both first')
        for (const team of 'AB') sizes[team] = yield* askSize(`Team ${team}`);
      if (style.types === 'listed once') print(style.menu(rules.types, style.keys));
      if (style.isInTurns && style.sizes === 'one for both') {
        for (let at = 0; at < 2 * sizes.A; at++) yield* enter('AB'[at % 2], lineups['AB'[at % 2]]);
        return;
      }
      for (const team of 'AB') {
        if (style.sizes === 'before each team') sizes[team] = yield* askSize(`Team ${team}`);
        let count = 0;
        do yield* enter(team, lineups[team]);
        while (
          style.sizes === 'add another'
            ? yield* agrees('Add another fighter?')
            : ++count < sizes[team]
        );
      }
    }

    let score = { A: 0, B: 0 };
    const namesOf = (fighters) => fighters.map(({ name }) => name);
    function* playRound(lineups, pile) {
      const [a, b] = [lineups.A.shift(), lineups.B.shift()];
      let [winner, loser] = [b, a];
      do {
        [winner, loser] = [loser, winner];
        const { damage } = loser.defend(winner.attack(dice), dice);
        if (style.printsBlows) print(`${winner.name} attacks ${loser.name} for ${damage}.\n`);
      } while (!loser.isDefeated);
      if (fault === 'shows-only-types')
        print(`${a.type} meets ${b.type}. Team ${winner.team} wins.\n`);
      else print(style.round(a, b, fault === 'announces-loser' ? loser : winner));
      winner.recover(dice);
      score[winner.team] += style.points[0];
      score[loser.team] += style.points[1];
      if (fault === 'both-die' && dice.roll(6) === 1) pile.unshift(winner);
      else if (fault !== 'winner-leaves')
        lineups[winner.team][fault === 'winner-stays' ? 'unshift' : 'push'](winner);
      pile[fault === 'pile-is-a-queue' ? 'push' : 'unshift'](loser);
      if (fault === 'pile-of-two') pile.splice(2);
      if (fault === 'rare-crash' && dice.roll(60) === 1) throw new Error('SIGSEGV');
      if (fault === 'hangs' && pile.length === 6) yield HANG;
      if (fault === 'floods' && pile.length === 6) yield FLOOD;
      if (style.listsBetweenRounds === 'lineups')
        for (const team of 'AB') print(`Team ${team}: ${namesOf(lineups[team]).join(', ')}\n`);
      if (style.listsBetweenRounds === 'pile') print(`Out so far: ${namesOf(pile).join(', ')}\n`);
      if (style.pauses) yield* ask(style.pauses);
    }

    print(style.banner);
    if (style.start !== 'none' && !(yield* wantsToPlay(false))) return style.exitCode;
    let pile = [];
    do {
      if (fault === 'reseeds') dice = seededDice(seed);
      if (style.hasOwnNames)
        for (const player of [1, 2]) yield* ask(`Player ${player}, what is your name? `);
      if (style.hasDetailMenu) yield* choose(['Brief', 'Chatty'], 'Commentary\n');
      const lineups = { A: [], B: [] };
      pile = fault === 'keeps-pile' ? pile : [];
      score = fault === 'keeps-score' ? score : { A: 0, B: 0 };
      yield* lineUp(lineups);
      while (lineups.A.length > 0 && lineups.B.length > 0) yield* playRound(lineups, pile);
      const lead = Math.sign(score.A - score.B) * (fault === 'wrong-winner' ? -1 : 1);
      print(style.result(score, ['B', undefined, 'A'][lead + 1]));
      if (fault !== 'no-pile' && (!style.pilePrompt || (yield* agrees(style.pilePrompt))))
        print(`Losers:\n${namesOf(pile).map(style.pileLine).join('')}\n`);
    } while (fault !== 'one-game' && (yield* wantsToPlay(true)));
    return style.exitCode;
  };
}
