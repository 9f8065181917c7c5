//! Usage: direct LIBRARY FILE AGENT URL. Prints whether the library allows the URL.

use robotparser::parser::parse_robots_txt;
use robotparser::service::RobotsTxtService;
use robotstxt::DefaultMatcher;
use texting_robots::Robot;
use url::Url;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().collect();
    let (body, agent, url) = (std::fs::read(&args[2])?, &args[3], &args[4]);
    let text = String::from_utf8_lossy(&body);
    let allowed = match args[1].as_str() {
        "robotparser" => {
            let url = Url::parse(url)?;
            let robots = parse_robots_txt(url.origin(), &text).get_result();
            robots.can_fetch(agent, &url)
        }
        "robotstxt" => DefaultMatcher::default().allowed_by_robots(&text, vec![agent], url),
        "texting_robots" => Robot::new(agent, &body)?.allowed(url),
        other => Err(format!("there is no call for {other}"))?,
    };
    println!("{allowed}");
    Ok(())
}
