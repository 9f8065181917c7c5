import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRulesParser;
import java.io.IOException;

final class Adapter {
  public static void main(String[] args) throws IOException {
    new RobotstestLoop<>(Adapter::parse, (rules, query) -> rules.isAllowed(query.url()))
        .loading("status", Adapter::received)
        .reading("sitemaps", (rules, query) -> rules.getSitemaps())
        .reading("crawl_delay", (rules, query) -> seconds(rules.getCrawlDelay()))
        .serve("crawler-commons", RobotstestLoop.versionOf(BaseRobotRules.class), "bytes");
  }

  private static BaseRobotRules parse(RobotstestLoop.File file) {
    return new SimpleRobotRulesParser().parseContent(file.url(), file.body(), "text/plain", file.agent());
  }

  private static BaseRobotRules received(RobotstestLoop.File file) {
    return file.status() / 100 == 2 ? parse(file) : new SimpleRobotRulesParser().failedFetch(file.status());
  }

  private static Double seconds(long millis) {
    return millis == BaseRobotRules.UNSET_CRAWL_DELAY ? null : millis / 1000.0;
  }
}
