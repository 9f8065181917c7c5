package gen

import (
	"strings"

	"github.com/robotstest/robotstest/runner/fuzz/internal/scan"
)

// render writes a file out in the current style.
func (g *Generator) render(f file) string {
	var lines []string
	add := func(key, value string) { lines = append(g.appendFiller(lines), g.line(key, value)) }
	addRules := func(rules []rule) {
		for _, r := range rules {
			key := "Disallow"
			if r.allow {
				key = "Allow"
			}
			add(key, g.damagePattern(r.pattern.String()))
		}
	}
	addRules(f.orphans)
	for _, group := range f.groups {
		for _, a := range group.agents {
			add("User-agent", g.damageToken(string(a)))
		}
		addRules(group.rules)
	}
	return g.join(g.appendFiller(lines))
}

func (g *Generator) join(lines []string) string {
	var text strings.Builder
	if g.at(g.style.BOM.Rate) {
		text.WriteString(scan.BOM)
	}
	if g.at(g.style.Start.Rate) {
		text.WriteString(pick(g.dice, scan.BOM[:1], scan.BOM[:2], scan.BOM+scan.BOM, "\xFF\xFE", "\n"+scan.BOM, "<!DOCTYPE html>\n<html>\n"))
	}
	for i, line := range lines {
		text.WriteString(line)
		if i < len(lines)-1 || !g.at(g.style.OpenEnd) {
			text.WriteString(pick(g.dice, g.style.lineEnds...))
		}
	}
	return text.String()
}

// appendFiller adds the lines that ought to change nothing.
func (g *Generator) appendFiller(lines []string) []string {
	for range 4 {
		switch {
		case g.at(g.style.BlankLine / 2):
			lines = append(lines, g.blanks(""))
		case g.at(g.style.CommentLine / 3):
			lines = append(lines, g.blanks("")+g.comment())
		case g.at(g.style.Record / 2):
			var r record
			g.fuzzer.Fuzz(&r)
			lines = append(lines, g.line(r.key, r.value))
		case g.at(g.style.Junk / 5):
			lines = append(lines, pick(g.dice, "junk", ":", ":x", "/a", "Disallow", "User-agent", "<br>", "// note", "\x00", "\f", "\xFF", "\x1A"))
		default:
			return lines
		}
	}
	return lines
}

func (g *Generator) line(key, value string) string {
	key = g.damageKey(key)
	if g.at(g.style.KeyCase) {
		key = g.recase(key)
	}
	colon := ":"
	if g.at(g.style.Colon / 5) {
		colon = pick(g.dice, " ", " ", "\t", "::", "=", "：")
	}
	if g.at(g.style.LongLine.Rate / 20) {
		colon += strings.Repeat(" ", g.paddingLength())
	}
	line := g.blanks("") + key + g.blanks("") + colon + g.blanks(" ") + value + g.blanks("")
	if g.at(g.style.Comment) {
		line += pick(g.dice, "", "", " ", " ", "\t") + g.comment()
	}
	if g.at(g.style.Byte / 5) {
		i := pick(g.dice, len(line), g.Intn(len(line)+1))
		line = line[:i] + pick(g.dice, badBytes...) + line[i:]
	}
	return line
}

func (g *Generator) blanks(usual string) string {
	switch {
	case g.at(g.style.Space / 10):
		return pick(g.dice, "\f", "\v", "\u00A0", "\u3000", "\x1C", "\u0085")
	case g.at(g.style.Blanks * 0.7):
		return pick(g.dice, "", " ", "  ", "\t", " \t ")
	}
	return usual
}

// comments would each change a verdict if a parser read into them.
var comments = []string{"#", "# note", "#a", "##", "# a # b", "#*", "#$", "# é: \\", "#Disallow: /", "# Allow: /", "# User-agent: *", "#\u2028Disallow: /"}

func (g *Generator) comment() string {
	if g.at(g.style.LongLine.Rate / 4) {
		return "#" + strings.Repeat("x", g.paddingLength())
	}
	return pick(g.dice, comments...)
}

var (
	badBytes = []string{"\x00", "\x01", "\x7F", "\xFF", "\xE9", "\xC3", "\xED\xA0\x80", "\f", "\v", "\x1E", scan.BOM}
	typos    = map[string][]string{
		"User-agent": {"Useragent", "User agent", "User_agent", "User-agents", "Usr-agent"},
		"Disallow":   {"Disalow", "Dissallow", "Dissalow", "Diasllow", "Disallaw", "Disallowed", "Dis allow", "Diſallow"},
		"Allow":      {"Alow", "Allowed", "Allow-x"},
		"Sitemap":    {"Site-map", "Sitemaps"},
	}
)

func (g *Generator) damageKey(key string) string {
	if typos[key] != nil && g.at(g.style.Key/4) {
		return pick(g.dice, typos[key]...)
	}
	return key
}

func (g *Generator) damageToken(name string) string {
	if !g.at(g.style.Token / 2) {
		return name
	}
	other := pick(g.dice, g.names...)
	return pick(g.dice, name+"/1.0", name+"2", name+"12bot", name+".com", name+"*", "*"+name, name+" "+other, name+", "+other, name+","+other,
		"* "+name, name+"é", `"`+name+`"`, "Mozilla/5.0 (compatible; "+name+"/2.1)", "")
}

func (g *Generator) damagePattern(p string) string {
	if p == "" || !g.at(g.style.Pattern/2) {
		return p
	}
	if g.at(0.3) {
		return pick(g.dice, p[1:], p[1:], origin+p, "/"+p, `"`+p+`"`, "$")
	}
	i := g.between(1, len(p))
	return p[:i] + pick(g.dice, "$", "$", " ", " ", " /", "\t", "%", "%z", "%4", "%zz") + p[i:]
}
