import crawlercommons.robots.SimpleRobotRulesParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Set;

/** Usage: Direct.java crawler-commons FILE AGENT URL. Prints whether the library allows the URL. */
final class Direct {
  public static void main(String[] args) throws IOException {
    byte[] body = Files.readAllBytes(Path.of(args[1]));
    Set<String> names = Set.of(args[2].toLowerCase(Locale.ROOT));
    var rules = new SimpleRobotRulesParser().parseContent("https://example.com/robots.txt", body, "text/plain", names);
    System.out.println(rules.isAllowed(args[3]));
  }
}
