# frozen_string_literal: true

require 'json'

# The robotstest adapter protocol, for Ruby.
class RobotstestLoop
  RECORDS = %i[sitemaps host crawl_delay clean_url].freeze
  # URI rejects many of the paths that a parser has to cope with.
  URL_PARTS = %r{\A([^:/?#]+://[^/?#]*)?/?([^#]*)}

  # A robots.txt, as one crawler received it.
  Received = Struct.new(:body, :url, :status, :agent) do
    def text = body.dup.force_encoding(Encoding::UTF_8).scrub
  end

  # The path includes the query string, and is spelt as in the URL.
  Query = Struct.new(:agent, :url, :path)

  # Each function given is a capability. parse, status and fetch take a Received;
  # the others take what those returned, and a Query. With caches, what fetch
  # returns keeps the files of many origins by itself.
  def initialize(name:, version:, takes:, caches: false, **functions)
    @hello = { protocol: 1, name:, version:, runtime: "Ruby #{RUBY_VERSION}",
               capabilities: functions.keys - [:parse], input: takes }
    @caches = caches
    @functions = functions
  end

  # Answers requests until the input ends.
  def serve
    replies = $stdout.dup
    replies.sync = true
    $stdout.reopen($stderr) # what a library prints must not get among the replies
    ENV['no_proxy'] = '127.0.0.1,localhost'
    replies.puts JSON.generate(@hello)
    $stdin.set_encoding(Encoding::UTF_8).each_line do |line|
      request = JSON.parse(line, symbolize_names: true)
      replies.puts JSON.generate(id: request[:id], answers: answer_all(**request))
    end
  end

  private

  def answer_all(op:, robots:, queries:, status: 200, **)
    body = robots.unpack1('m')
    parsers = {}
    queries.map do |asked|
      agent, url = asked.values_at(:agent, :url)
      origin, path = URL_PARTS.match(url).captures
      key = @caches && op == 'fetch' ? agent : [origin, agent]
      parsers[key] ||= loader(op).call(Received.new(body, "#{origin}/robots.txt", status, agent))
      answer(op, parsers[key], Query.new(agent, url, "/#{path}"))
    rescue StandardError, SystemStackError => e
      { error: printable("#{e.class}: #{e.message}") }
    end
  end

  def loader(op) = @functions.fetch(%w[status fetch].include?(op) ? op.to_sym : :parse)

  def answer(op, parser, query)
    return { verdict: @functions[:match].call(parser, query) ? 'allow' : 'disallow' } unless op == 'records'

    @functions.slice(*RECORDS).transform_values { |read| printable(read.call(parser, query)) }
  end

  # JSON holds only valid UTF-8.
  def printable(value)
    case value
    when Array then value.map { |item| printable(item) }
    when String then value.dup.force_encoding(Encoding::UTF_8).scrub
    else value
    end
  end
end
