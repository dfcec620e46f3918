// An example submission that does not compile.
import java.util.Scanner;

public class Game {
  public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in)
    while (!keyboard.next().equals("QUIT")) {}
  }
}
