mod robotstest_loop;

use robotstest_loop::{version_of, Adapter, Capability, Result};
use robotstxt::{parse_robotstxt, DefaultMatcher, RobotsParseHandler};

struct Sitemaps(Vec<String>);

impl RobotsParseHandler for Sitemaps {
    fn handle_sitemap(&mut self, _: u32, url: &str) {
        self.0.push(url.to_owned());
    }
    fn handle_robots_start(&mut self) {}
    fn handle_robots_end(&mut self) {}
    fn handle_user_agent(&mut self, _: u32, _: &str) {}
    fn handle_allow(&mut self, _: u32, _: &str) {}
    fn handle_disallow(&mut self, _: u32, _: &str) {}
    fn handle_unknown_action(&mut self, _: u32, _: &str, _: &str) {}
}

fn main() -> Result<()> {
    Adapter::<String> {
        name: "robotstxt",
        version: version_of("robotstxt"),
        takes: "text",
        parse: |file| Ok(file.text().into_owned()),
        allowed: |text, query| {
            Ok(DefaultMatcher::default().one_agent_allowed_by_robots(text, query.agent, query.url))
        },
        also: vec![Capability::Sitemaps(|text, _| {
            let mut sitemaps = Sitemaps(Vec::new());
            parse_robotstxt(text, &mut sitemaps);
            Ok(sitemaps.0)
        })],
    }
    .serve()
}
