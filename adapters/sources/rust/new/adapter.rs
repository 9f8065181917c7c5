mod robotstest_loop;

use robotstest_loop::{Adapter, Result};

// robotstest_loop.rs shows how to add sitemaps and other capabilities.
fn main() -> Result<()> {
    Adapter::<String> {
        name: "my-parser",
        version: "dev",
        takes: "text",
        parse: |file| Ok(file.text().into_owned()),
        // EDIT: ask your parser, with text, query.agent, and query.url or query.path.
        allowed: |text, query| Ok(!text.contains(&format!("Disallow: {}", query.path))),
        also: vec![],
    }
    .serve()
}
