import java.io.IOException;
import java.util.regex.Pattern; // EDIT: import your parser.

final class Adapter {
  private static boolean allowed(RobotstestLoop.File file, RobotstestLoop.Query query) throws Exception {
    // EDIT: ask your parser, with file.text() or file.body(), query.agent(), and query.url() or query.path().
    return !Pattern.compile("Disallow: " + query.path(), Pattern.LITERAL).matcher(file.text()).find();
  }

  // RobotstestLoop.java shows how to add sitemaps and other capabilities.
  public static void main(String[] args) throws IOException {
    new RobotstestLoop<RobotstestLoop.File>(file -> file, Adapter::allowed).serve("my-parser", "dev", "text");
  }
}
