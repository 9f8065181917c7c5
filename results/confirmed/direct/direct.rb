# frozen_string_literal: true

# Usage: direct.rb webrobots FILE AGENT URL. Prints whether the library allows the URL.

require 'webrobots'

_, file, agent, url = ARGV
begin
  puts WebRobots.new(agent, http_get: ->(_) { File.binread(file) }).allowed?(url)
rescue StandardError => e
  abort e.message # Ruby's own report would double each backslash
end
