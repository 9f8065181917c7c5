#!/usr/bin/env perl
use strict;
use warnings;

use FindBin ();
use lib $FindBin::Bin;

use RobotstestLoop qw(serve);
use List::Util     qw(none);    # EDIT: use your module.

sub allowed {
    my ( $file, $query ) = @_;

    # EDIT: ask your parser, with $file->{body} or {text}, $query->{agent}, and $query->{url} or {path}.
    return none { $_ eq $query->{path} } $file->{body} =~ /Disallow:[ ](\S+)/gx;
}

# RobotstestLoop.pm shows how to add sitemaps and other capabilities.
serve( name => 'my-parser', version => 'dev', takes => 'bytes', parse => sub { shift }, match => \&allowed );
