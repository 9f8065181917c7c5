package RobotstestLoop;

# The robotstest adapter protocol, for Perl.

use strict;
use warnings;

use Encode       qw(decode encode);
use Exporter     qw(import);
use IO::Handle   ();
use JSON::PP     ();
use MIME::Base64 qw(decode_base64);

our @EXPORT_OK = qw(serve);

my @RECORDS = qw(sitemaps host crawl_delay clean_url);

# Answers requests until the input ends. Each function given is a capability.
#
# parse, status and fetch take a file: {body, text, url, status, agent}. The
# others take what those returned, and a query: {agent, url, path}. All but
# text are bytes.
sub serve {
    my (%adapter) = @_;
    my $json = JSON::PP->new->utf8;

    # What a library prints must not get among the replies.
    open my $replies, '>&', \*STDOUT or die "cannot copy standard output: $!\n";    ## no critic (RequireBriefOpen)
    open STDOUT,      '>&', \*STDERR or die "cannot redirect standard output: $!\n";
    $replies->autoflush;

    my %hello = (
        protocol     => 1,
        name         => $adapter{name},
        version      => "$adapter{version}",
        runtime      => sprintf( 'Perl %vd', $^V ),
        capabilities => [ grep { $adapter{$_} } 'match', @RECORDS, 'status', 'fetch' ],
        input        => $adapter{takes},
    );
    print {$replies} $json->encode( \%hello ), "\n";

    while ( my $line = STDIN->getline ) {

        # JSON::PP would take seconds over a large file, a character at a time.
        my $body    = $line =~ s/"robots":\s*"([^"]*)"/"robots":null/x ? decode_base64($1) : q{};
        my $request = $json->decode($line);
        my @answers = _answer_all( \%adapter, $request, $body );
        print {$replies} $json->encode( { id => $request->{id}, answers => \@answers } ), "\n";
    }
    return;
}

sub _answer_all {
    my ( $adapter, $request, $body ) = @_;
    my $op   = $request->{op};
    my $load = $op eq 'status' || $op eq 'fetch' ? $adapter->{$op} : $adapter->{parse};
    my %file = ( body => $body, text => decode( 'UTF-8', $body ), status => $request->{status} // 200 );
    my ( %parsers, @answers );
    for my $asked ( @{ $request->{queries} } ) {
        my ( $agent,  $url )  = map { encode( 'UTF-8', $asked->{$_} ) } qw(agent url);
        my ( $origin, $path ) = $url =~ m{\A ( (?: [^:/?\#]+ :// [^/?\#]* )? ) /? ( [^\#]* )}x;
        my $answer = eval {
            my $parser = $parsers{$origin}{$agent} //= $load->( { %file, url => "$origin/robots.txt", agent => $agent } );
            _answer( $adapter, $op, $parser, { agent => $agent, url => $url, path => "/$path" } );
        };
        push @answers, $answer // { error => "$@" };
    }
    return @answers;
}

sub _answer {
    my ( $adapter, $op, $parser, $query ) = @_;
    if ( $op eq 'records' ) {
        return { map { $_ => scalar $adapter->{$_}->( $parser, $query ) } grep { $adapter->{$_} } @RECORDS };
    }
    return { verdict => $adapter->{match}->( $parser, $query ) ? 'allow' : 'disallow' };
}

1;
