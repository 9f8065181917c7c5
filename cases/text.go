package cases

import (
	"fmt"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"
)

// origin is put before a plainly written URL that starts with a slash.
const origin = "https://example.com"

// text returns the bytes of a body, agent or URL: a scalar as it stands, or
// the parts under "escaped", joined.
func (d *decoder) text(n *yaml.Node) string {
	if !is(n, yaml.MappingNode) {
		return d.scalar(n)
	}
	parts := d.mapping(n, "escaped text", "escaped")["escaped"]
	if parts == nil {
		d.failf(n, "escaped is missing")
	}
	var joined strings.Builder
	for _, part := range d.list(parts) {
		d.appendPart(&joined, part)
	}
	return joined.String()
}

func (d *decoder) url(n *yaml.Node) string {
	url := d.text(n)
	if is(n, yaml.ScalarNode) && strings.HasPrefix(url, "/") {
		return origin + url
	}
	return url
}

func (d *decoder) appendPart(joined *strings.Builder, n *yaml.Node) {
	add := func(text string) {
		if joined.Len()+len(text) > maxTextBytes {
			d.failTooLong(n)
		}
		if d.spend(n, len(text)) {
			joined.WriteString(text)
		}
	}
	if !is(n, yaml.MappingNode) {
		add(d.unescape(n))
		return
	}
	part := d.mapping(n, "a part", "text", "repeat", "until")
	text := d.unescape(part["text"])
	if text == "" || (part["repeat"] == nil) == (part["until"] == nil) {
		d.failf(n, "a part needs a text that is not empty, and either repeat or until")
	}
	repeat, until := d.count(part["repeat"]), d.count(part["until"])
	if part["until"] != nil && until < joined.Len() {
		d.failf(n, "until is %d, but the parts before it already take %d bytes", until, joined.Len())
	}
	if until > maxTextBytes || repeat > maxTextBytes/max(1, len(numbered(text, 1))) {
		d.failTooLong(n)
	}
	if d.err == nil && numbered(text, 1) == text { // all copies are alike, so make them at once
		text, repeat = strings.Repeat(text, max(repeat, (until-joined.Len())/len(text), 1)), min(repeat, 1)
	}
	for i := 1; d.err == nil && i <= repeat; i++ {
		add(numbered(text, i))
	}
	for i := 1; d.err == nil && joined.Len() < until; i++ {
		next := numbered(text, i)
		add(next[:min(len(next), until-joined.Len())])
	}
}

func (d *decoder) failTooLong(at *yaml.Node) {
	d.failf(at, "the text is longer than %d MiB", maxTextBytes>>20)
}

// numbered returns the ith copy of text. The count in letters is there because
// an agent's name may hold no digit.
func numbered(text string, i int) string {
	digits := strconv.Itoa(i)
	letters := strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, digits)
	return strings.ReplaceAll(strings.ReplaceAll(text, "{n}", digits), "{a}", letters)
}

// unescape reads the escapes of a Go string literal. Quotes need none.
func (d *decoder) unescape(n *yaml.Node) string {
	var text strings.Builder
	for rest := d.scalar(n); rest != ""; {
		value, multibyte, tail, err := strconv.UnquoteChar(rest, 0)
		if err != nil {
			d.failf(n, `bad escape at "%.6s"; use \n, \r, \t, \\, \xHH or \uHHHH`, rest)
			return ""
		}
		if multibyte {
			text.WriteRune(value)
		} else {
			text.WriteByte(byte(value))
		}
		rest = tail
	}
	return text.String()
}

// escape is the inverse of unescape. Its result is printable ASCII.
func escape(text string) string {
	var escaped strings.Builder
	for _, b := range []byte(text) {
		switch short := strings.IndexByte("\n\r\t\\", b); {
		case short >= 0:
			escaped.WriteString(`\` + `nrt\`[short:short+1])
		case b < ' ' || b > '~':
			fmt.Fprintf(&escaped, `\x%02x`, b)
		default:
			escaped.WriteByte(b)
		}
	}
	return escaped.String()
}
