# frozen_string_literal: true

require 'webrobots'
require_relative 'robotstest_loop'

# Without crawl_delay: :ignore, the library sleeps between questions.
RobotstestLoop.new(
  name: 'webrobots',
  version: Webrobots::VERSION,
  takes: 'bytes',
  parse: ->(file) { WebRobots.new(file.agent, crawl_delay: :ignore, http_get: ->(_) { file.body }) },
  fetch: ->(file) { WebRobots.new(file.agent, crawl_delay: :ignore) },
  caches: true,
  match: ->(robots, query) { robots.allowed?(query.url) },
  sitemaps: ->(robots, query) { robots.sitemaps(query.url) },
  crawl_delay: ->(robots, query) { robots.crawl_delay(query.url).nonzero? } # zero is how it says none
).serve
