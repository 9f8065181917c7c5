#!/usr/bin/env perl
use strict;
use warnings;

use FindBin ();
use lib $FindBin::Bin;

use RobotstestLoop  qw(serve);
use WWW::RobotRules ();

serve(
    name    => 'www-robotrules',
    version => WWW::RobotRules->VERSION,
    takes   => 'bytes',
    parse   => sub {
        my ($file) = @_;
        my $rules = WWW::RobotRules->new( $file->{agent} );
        $rules->parse( $file->{url}, $file->{body} );
        return $rules;
    },
    match => sub {
        my ( $rules, $query ) = @_;
        my $allowed = $rules->allowed( $query->{url} );
        die "the library does not know this URL's host\n" if $allowed < 0;
        return $allowed;
    },
);
