mod robotstest_loop;

use robotstest_loop::{version_of, Adapter, Capability, Result};
use texting_robots::Robot;

fn main() -> Result<()> {
    Adapter::<Robot> {
        name: "texting_robots",
        version: version_of("texting_robots"),
        takes: "bytes",
        parse: |file| Ok(Robot::new(file.agent, file.body)?),
        allowed: |robot, query| Ok(robot.allowed(query.url)),
        also: vec![
            Capability::Sitemaps(|robot, _| Ok(robot.sitemaps.clone())),
            Capability::CrawlDelay(|robot, _| Ok(robot.delay.map(f64::from))),
        ],
    }
    .serve()
}
