#!/usr/bin/env perl

# Usage: direct.pl www-robotrules FILE AGENT URL. Prints whether the library allows the URL.

use strict;
use warnings;

use URI             ();
use WWW::RobotRules ();

my ( undef, $file, $agent, $url ) = @ARGV;
open my $handle, '<:raw', $file or die "cannot open $file: $!\n";
read $handle, my $body, -s $handle;
close $handle;

my $rules = WWW::RobotRules->new($agent);
$rules->parse( URI->new_abs( '/robots.txt', $url ), $body );
print $rules->allowed($url) ? "true\n" : "false\n";
