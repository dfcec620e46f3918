// A right tournament that makes a new Scanner for each line, and so loses any that come early.
import java.util.*;

public class Tournament {
  static String ask(String prompt) {
    System.out.print(prompt);
    return new Scanner(System.in).nextLine();
  }

  public static void main(String[] args) {
    while (ask("Enter 1 to play or 0 to quit: ").equals("1")) {
      List<Deque<String>> teams = Arrays.asList(new ArrayDeque<>(), new ArrayDeque<>());
      for (Deque<String> team : teams) {
        do {
          ask("0=Vampire 1=Barbarian 2=Blue Men 3=Medusa 4=Harry Potter\n");
          team.add(ask("Nickname: "));
        } while (ask("Any more fighters? (yes/no) ").equals("yes"));
      }
      Deque<String> pile = new ArrayDeque<>();
      while (!teams.get(0).isEmpty() && !teams.get(1).isEmpty()) {
        String[] fronts = {teams.get(0).poll(), teams.get(1).poll()};
        int winner = new Random().nextInt(2);
        System.out.println(fronts[0] + " v " + fronts[1] + ": victory for " + fronts[winner]);
        teams.get(winner).add(fronts[winner]);
        pile.push(fronts[1 - winner]);
      }
      if (ask("See who lost? (yes/no) ").equals("yes")) System.out.println(pile);
    }
  }
}
