//! The robotstest adapter protocol, for Rust.

#![allow(dead_code)] // no library has every capability

use std::borrow::Cow;
use std::collections::hash_map::{Entry, HashMap};
use std::io::stdin;
use std::panic::{catch_unwind, AssertUnwindSafe};

use base64::prelude::{Engine, BASE64_STANDARD};
use serde_json::{json, Value};

pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A robots.txt, as one crawler received it.
pub struct File<'a> {
    pub body: &'a [u8],
    pub url: String,
    pub status: u16,
    pub agent: &'a str,
}

impl File<'_> {
    pub fn text(&self) -> Cow<'_, str> {
        String::from_utf8_lossy(self.body)
    }
}

pub struct Query<'a> {
    pub agent: &'a str,
    pub url: &'a str,
    /// With the query string, spelt as in the URL.
    pub path: String,
}

type Load<Parser> = fn(&File) -> Result<Parser>;
type Read<Parser, T> = fn(&Parser, &Query) -> Result<T>;

/// One thing that a library can do beyond matching.
pub enum Capability<Parser> {
    Sitemaps(Read<Parser, Vec<String>>),
    Host(Read<Parser, Option<String>>),
    CrawlDelay(Read<Parser, Option<f64>>),
    CleanUrl(Read<Parser, String>),
    /// `parse` heeds the file's status.
    Status,
    Fetch(Load<Parser>),
}

impl<Parser> Capability<Parser> {
    fn name(&self) -> &'static str {
        match self {
            Self::Sitemaps(_) => "sitemaps",
            Self::Host(_) => "host",
            Self::CrawlDelay(_) => "crawl_delay",
            Self::CleanUrl(_) => "clean_url",
            Self::Status => "status",
            Self::Fetch(_) => "fetch",
        }
    }

    fn read(&self, parser: &Parser, query: &Query) -> Result<Value> {
        Ok(match self {
            Self::Sitemaps(read) => json!(read(parser, query)?),
            Self::Host(read) => json!(read(parser, query)?),
            Self::CrawlDelay(read) => match read(parser, query)? {
                Some(delay) if !delay.is_finite() => Err("the crawl delay is not a finite number")?,
                delay => json!(delay),
            },
            Self::CleanUrl(read) => json!(read(parser, query)?),
            Self::Status | Self::Fetch(_) => Value::Null,
        })
    }
}

pub struct Adapter<Parser> {
    pub name: &'static str,
    pub version: &'static str,
    pub takes: &'static str,
    pub parse: Load<Parser>,
    pub allowed: Read<Parser, bool>,
    pub also: Vec<Capability<Parser>>,
}

/// Returns the release of a crate built into this program.
pub fn version_of(name: &str) -> &'static str {
    let mut lines = include_str!("Cargo.lock").lines();
    lines.find(|line| *line == format!("name = \"{name}\""));
    let version = lines.next().and_then(|line| line.split('"').nth(1));
    version.unwrap_or("unknown")
}

impl<Parser> Adapter<Parser> {
    /// Answers requests until the input ends.
    pub fn serve(&self) -> Result<()> {
        let mut capabilities = vec!["match"];
        capabilities.extend(self.also.iter().map(Capability::name));
        let hello = json!({
            "protocol": 1, "name": self.name, "version": self.version,
            "capabilities": capabilities, "input": self.takes,
        });
        println!("{hello}");
        for line in stdin().lines() {
            let request: Value = serde_json::from_str(&line?)?;
            let answers = self.answer_all(&request)?;
            println!("{}", json!({"id": request["id"], "answers": answers}));
        }
        Ok(())
    }

    fn answer_all(&self, request: &Value) -> Result<Vec<Value>> {
        let body = BASE64_STANDARD.decode(text(&request["robots"]))?;
        let status = request["status"].as_u64().unwrap_or(200).try_into()?;
        let op = text(&request["op"]);
        let fetch = self.also.iter().find_map(|capability| match capability {
            Capability::Fetch(fetch) if op == "fetch" => Some(*fetch),
            _ => None,
        });
        let mut parsers = HashMap::new();
        let mut answers = Vec::new();
        for asked in request["queries"].as_array().ok_or("no queries")? {
            let (agent, url) = (text(&asked["agent"]), text(&asked["url"]));
            let (origin, path) = split(url);
            answers.push(guarded(|| {
                let parser = match parsers.entry((origin, agent)) {
                    Entry::Occupied(known) => known.into_mut(),
                    Entry::Vacant(slot) => slot.insert(fetch.unwrap_or(self.parse)(&File {
                        body: &body,
                        url: format!("{origin}/robots.txt"),
                        status,
                        agent,
                    })?),
                };
                self.answer(op, parser, &Query { agent, url, path })
            }));
        }
        Ok(answers)
    }

    fn answer(&self, op: &str, parser: &Parser, query: &Query) -> Result<Value> {
        if op == "records" {
            let field = |c: &Capability<Parser>| Ok((c.name(), c.read(parser, query)?));
            return self.also.iter().map(field).collect();
        }
        let allowed = (self.allowed)(parser, query)?;
        Ok(json!({"verdict": if allowed { "allow" } else { "disallow" }}))
    }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

/// Returns the origin and the path. The url crate would rewrite both.
fn split(url: &str) -> (&str, String) {
    let url = url.split('#').next().unwrap_or(url);
    let end = match url.find(['/', '?']) {
        Some(at) if url[..at].ends_with(':') && url[at..].starts_with("//") => {
            let host = at + "//".len();
            url[host..].find(['/', '?']).map_or(url.len(), |n| host + n)
        }
        _ => 0,
    };
    let (origin, rest) = url.split_at(end);
    let path = format!("/{}", rest.strip_prefix('/').unwrap_or(rest));
    (origin, path)
}

/// Makes an answer of the library's error or panic.
fn guarded(call: impl FnOnce() -> Result<Value>) -> Value {
    match catch_unwind(AssertUnwindSafe(call)) {
        Ok(Ok(answer)) => answer,
        Ok(Err(error)) => json!({"error": error.to_string()}),
        Err(panic) => {
            let formatted = panic.downcast_ref::<String>().map(String::as_str);
            let reason = formatted.or(panic.downcast_ref::<&str>().copied());
            json!({"error": format!("panic: {}", reason.unwrap_or_default())})
        }
    }
}
