import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The robotstest adapter protocol, for Java. P is a parsed file. */
final class RobotstestLoop<P> {
  /** A robots.txt, as one crawler received it. */
  record File(byte[] body, String url, int status, String agent) {
    String text() {
      return new String(body, UTF_8);
    }
  }

  /** The path includes the query string, and is spelt as in the URL. */
  record Query(String agent, String url, String path) {}

  interface Load<P> {
    P from(File file) throws Exception;
  }

  interface Read<P, T> {
    T from(P parser, Query query) throws Exception;
  }

  private record Request(long id, String op, String robots, Integer status, List<Query> queries) {}

  // java.net.URI rejects many of the paths that a parser has to cope with.
  private static final Pattern URL_PARTS = Pattern.compile("((?:[^:/?#]+://[^/?#]*)?)/?([^#]*).*", Pattern.DOTALL);

  private final Map<String, Load<P>> loaders = new LinkedHashMap<>();
  private final Map<String, Read<P, ?>> records = new LinkedHashMap<>();
  private final Read<P, Boolean> match;

  RobotstestLoop(Load<P> parse, Read<P, Boolean> match) {
    loaders.put("match", parse);
    this.match = match;
  }

  /** Adds the capability status or fetch. */
  RobotstestLoop<P> loading(String capability, Load<P> load) {
    loaders.put(capability, load);
    return this;
  }

  /** Adds the capability sitemaps, host, crawl_delay or clean_url. */
  RobotstestLoop<P> reading(String capability, Read<P, ?> read) {
    records.put(capability, read);
    return this;
  }

  /** Returns the release in the name of the jar that a class came from. */
  static String versionOf(Class<?> type) {
    String jar = type.getProtectionDomain().getCodeSource().getLocation().getPath();
    Matcher name = Pattern.compile("-(\\d[^/]*)\\.jar$").matcher(jar);
    return name.find() ? name.group(1) : "unknown";
  }

  /** Answers requests until the input ends. */
  void serve(String name, String version, String takes) throws IOException {
    PrintStream replies = new PrintStream(System.out, true, UTF_8);
    System.setOut(System.err); // what a library prints must not get among the replies
    Gson json = new Gson();
    List<String> capabilities = new ArrayList<>(loaders.keySet());
    capabilities.addAll(records.keySet());
    String runtime = "Java " + System.getProperty("java.version");
    replies.println(json.toJson(Map.of(
        "protocol", 1, "name", name, "version", version,
        "runtime", runtime, "capabilities", capabilities, "input", takes)));

    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Request request = json.fromJson(line, Request.class);
      replies.println(json.toJson(Map.of("id", request.id, "answers", answerAll(request))));
    }
  }

  private List<Map<String, ?>> answerAll(Request request) {
    byte[] body = Base64.getDecoder().decode(request.robots);
    int status = request.status == null ? 200 : request.status;
    Load<P> load = loaders.getOrDefault(request.op, loaders.get("match"));
    Map<List<String>, P> parsers = new HashMap<>();
    List<Map<String, ?>> answers = new ArrayList<>();
    for (Query asked : request.queries) {
      String origin = URL_PARTS.matcher(asked.url).replaceFirst("$1");
      Query query = new Query(asked.agent, asked.url, URL_PARTS.matcher(asked.url).replaceFirst("/$2"));
      List<String> key = List.of(origin, asked.agent);
      try {
        if (!parsers.containsKey(key)) {
          parsers.put(key, load.from(new File(body, origin + "/robots.txt", status, asked.agent)));
        }
        answers.add(answer(request.op, parsers.get(key), query));
      } catch (Exception | StackOverflowError error) {
        answers.add(Map.of("error", error.toString()));
      }
    }
    return answers;
  }

  private Map<String, ?> answer(String op, P parser, Query query) throws Exception {
    if (!op.equals("records")) {
      return Map.of("verdict", match.from(parser, query) ? "allow" : "disallow");
    }
    Map<String, Object> found = new HashMap<>();
    for (var record : records.entrySet()) {
      found.put(record.getKey(), record.getValue().from(parser, query));
    }
    return found;
  }
}
