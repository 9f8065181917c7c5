mod robotstest_loop;

use reqwest::blocking::Client;
use reqwest::Url;
use robotparser::http::RobotsTxtClient;
use robotparser::model::FetchedRobotsTxt;
use robotparser::parser::parse_fetched_robots_txt;
use robotparser::service::RobotsTxtService;
use robotstest_loop::{version_of, Adapter, Capability, Result};

fn main() -> Result<()> {
    Adapter::<FetchedRobotsTxt> {
        name: "robotparser",
        version: version_of("robotparser"),
        takes: "text",
        parse: |file| {
            let origin = Url::parse(&file.url)?.origin();
            Ok(parse_fetched_robots_txt(origin, file.status, &file.text()).get_result())
        },
        allowed: |robots, query| Ok(robots.can_fetch(query.agent, &Url::parse(query.url)?)),
        also: vec![
            Capability::Sitemaps(|robots, _| {
                Ok(robots.get_sitemaps().iter().map(Url::to_string).collect())
            }),
            Capability::CrawlDelay(|robots, query| {
                Ok(robots.get_crawl_delay(query.agent).map(|d| d.as_secs_f64()))
            }),
            Capability::CleanUrl(|robots, query| {
                let mut url = Url::parse(query.url)?;
                robots.normalize_url(&mut url);
                Ok(url.into())
            }),
            Capability::Status,
            Capability::Fetch(|file| {
                let client = Client::builder().no_proxy().build()?;
                let origin = Url::parse(&file.url)?.origin();
                Ok(client.fetch_robots_txt(origin)?.get_result())
            }),
        ],
    }
    .serve()
}
