package: WWW::RobotRules
version: "6.02"
capabilities: [match]
debian: libwww-robotrules-perl
