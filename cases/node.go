package cases

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/robotstest/robotstest/spec"
)

// nodeCost is roughly the memory that one value takes once it is part of a case.
const nodeCost = 128

// decoder walks YAML nodes. It keeps the first mistake and returns zero values
// from then on, so that its callers read like the format.
type decoder struct {
	budget int // bytes that may still be expanded
	err    error
}

func newDecoder() *decoder { return &decoder{budget: maxExpandedBytes} }

type lineError struct {
	line  int
	cause string
}

func (e lineError) Error() string { return fmt.Sprintf("line %d: %s", e.line, e.cause) }

// locate puts the file, and the line if it is known, before an error.
func locate(file string, err error) error {
	if at, ok := errors.AsType[lineError](err); ok {
		return fmt.Errorf("%s:%d: %s", file, at.line, spec.Visible(at.cause))
	}
	return fmt.Errorf("%s: %w", file, err)
}

func (d *decoder) failf(at *yaml.Node, format string, args ...any) {
	if d.err == nil {
		d.err = lineError{at.Line, fmt.Sprintf(format, args...)}
	}
}

// spend reports whether size more bytes may be expanded.
func (d *decoder) spend(at *yaml.Node, size int) bool {
	if d.budget -= size; d.budget < 0 {
		d.budget = 0
		d.failf(at, "with repeats and aliases expanded, the cases take more than %d MiB; load fewer at a time", maxExpandedBytes>>20)
	}
	return d.err == nil
}

// is reports whether n is present and, behind any alias, of the given kind.
func is(n *yaml.Node, kind yaml.Kind) bool { return n != nil && target(n).Kind == kind }

func target(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

// scalar returns the text of n as it is written, or "" if n is absent.
func (d *decoder) scalar(n *yaml.Node) string {
	if n == nil {
		return ""
	}
	value := target(n)
	switch {
	case value.Kind != yaml.ScalarNode:
		d.failf(n, "expected text, not a list or a mapping; quote text that starts with [ or {")
	case value.Style&yaml.TaggedStyle != 0:
		d.failf(n, "the tag %s has no meaning here; quote text that starts with !", value.Tag)
	case value.Value == "" && value.Style == 0:
		d.failf(n, `a value is missing; write "" for empty text`)
	case d.spend(n, nodeCost+len(value.Value)):
		return value.Value
	}
	return ""
}

// count returns a whole number, or 0 if n is absent.
func (d *decoder) count(n *yaml.Node) int {
	if n == nil {
		return 0
	}
	text := d.scalar(n)
	number, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		d.failf(n, "expected a whole number from 0 to 2147483647, not %q", text)
		return 0
	}
	return int(number)
}

// list returns the items of n. A lone value is a list of one.
func (d *decoder) list(n *yaml.Node) []*yaml.Node {
	switch {
	case n == nil:
		return nil
	case !is(n, yaml.SequenceNode):
		return []*yaml.Node{n}
	case d.spend(n, nodeCost*len(target(n).Content)):
		return target(n).Content
	}
	return nil
}

func (d *decoder) scalars(n *yaml.Node) []string {
	var values []string
	for _, item := range d.list(n) {
		values = append(values, d.scalar(item))
	}
	return values
}

// fields holds the values of a mapping by key.
type fields map[string]*yaml.Node

// mapping reads n, which is described as what and may hold only the given keys.
func (d *decoder) mapping(n *yaml.Node, what string, keys ...string) fields {
	found := fields{}
	if !is(n, yaml.MappingNode) {
		d.failf(n, "expected %s, with fields among %s", what, strings.Join(keys, ", "))
		return found
	}
	for pair := range slices.Chunk(target(n).Content, 2) {
		key := d.scalar(pair[0])
		switch {
		case d.err != nil:
			return found
		case !slices.Contains(keys, key):
			d.failf(pair[0], "%s has no field %q; its fields are %s", what, key, strings.Join(keys, ", "))
		case found[key] != nil:
			d.failf(pair[0], "%s is given twice", key)
		}
		found[key] = pair[1]
	}
	return found
}

// oneOf returns the value of n in lower case, which has to be among choices.
func (d *decoder) oneOf(n *yaml.Node, choices ...string) string {
	text := d.scalar(n)
	if !slices.Contains(choices, strings.ToLower(text)) {
		d.failf(n, "%q is not one of %s", text, strings.Join(choices, ", "))
	}
	return strings.ToLower(text)
}
