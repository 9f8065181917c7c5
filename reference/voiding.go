package reference

const ownGroup = "User-agent: FooBot\nDisallow: /\n"

type fatalLine struct {
	quirk *Quirk
	at    func(g grouper, f field) bool
}

// fatalLines lists the quirks under which one line costs the whole file, each with the line that does it.
var fatalLines = []fatalLine{
	{
		quirk("bad-line-voids-file", "2.3.1.5/every-line", "Gives up on a file with a line that is no record.", onFile(ownGroup+"<br>\n", "/")),
		func(_ grouper, f field) bool {
			return f.kind == junkLine || f.kind == unknownKey && (f.key == "" || !keyBytes.covers(f.key))
		},
	},
	{
		quirk("padded-key-voids-file", "2.2/blanks", "Gives up on a file with a blank before a key or its colon.", onFile(ownGroup+" Allow: /a\n", "/")),
		func(_ grouper, f field) bool { return f.padded },
	},
	{
		quirk("early-line-voids-file", "2.3.1.5/every-line", "Gives up on a file with a rule or other record above the first user-agent line.", onFile("Allow: /a\n"+ownGroup, "/")),
		func(g grouper, f field) bool { return len(g.groups) == 0 && f.kind.needsGroup() },
	},
	{
		quirk("unparted-groups-void-file", "2.1/group", "Gives up on a file in which no blank line comes before a group.", onFile("User-agent: BarBot\nAllow: /a\n"+ownGroup, "/")),
		func(g grouper, f field) bool { return f.kind == agentKey && g.lastOwn.needsGroup() },
	},
	{
		quirk("stray-rule-voids-file", "2.1/blank-lines", "Gives up on a file with a blank line, a comment and a rule in a row.", onFile(ownGroup+"\n# note\nAllow: /a\n", "/")),
		func(g grouper, f field) bool {
			return f.kind.needsGroup() && g.last != g.lastOwn && (g.lastOwn == emptyLine || g.lastOwn == blankLine)
		},
	},
}

// keyBytes leaves out the separators of HTTP.
var keyBytes = allBut(`()<>@,;:\"/[]?={}`)

// needsGroup reports whether the line is a record that belongs below a user-agent line.
func (k fieldKind) needsGroup() bool { return k >= unknownKey && k != agentKey && k != sitemapKey }

func (r *reading) fatalLines() (fatal []fatalLine) {
	for _, line := range fatalLines {
		if r.has(line.quirk) {
			fatal = append(fatal, line)
		}
	}
	return fatal
}
