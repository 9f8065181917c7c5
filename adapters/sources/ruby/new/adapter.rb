# frozen_string_literal: true

require 'strscan' # EDIT: require your library.
require_relative 'robotstest_loop'

def allowed?(file, query)
  # EDIT: ask your parser, with file.text or file.body, query.agent, and query.url or query.path.
  !StringScanner.new(file.text).exist?(/Disallow: #{Regexp.escape(query.path)}/)
end

# robotstest_loop.rb shows how to add sitemaps and other capabilities.
RobotstestLoop.new(name: 'my-parser', version: 'dev', takes: 'text', parse: :itself.to_proc,
                   match: method(:allowed?)).serve
