package spec

import (
	"slices"
	"strconv"
	"strings"
)

// Capability is one kind of question that a subject can answer.
type Capability string

// The capabilities.
const (
	CanMatch      Capability = "match"
	CanSitemaps   Capability = "sitemaps"
	CanHost       Capability = "host"
	CanCrawlDelay Capability = "crawl_delay"
	CanCleanURL   Capability = "clean_url"
	CanStatus     Capability = "status" // maps an HTTP status and body to verdicts
	CanFetch      Capability = "fetch"  // fetches robots.txt by itself
)

// Op is an operation of the adapter protocol.
type Op string

// The operations.
const (
	OpMatch   Op = "match"
	OpRecords Op = "records"
	OpStatus  Op = "status"
	OpFetch   Op = "fetch"
)

// Op returns the operation that asks for c.
func (c Capability) Op() Op {
	switch c {
	case CanMatch, CanStatus, CanFetch:
		return Op(c)
	default:
		return OpRecords
	}
}

// Subject describes a parser under test, as its handshake does.
type Subject struct {
	Name         string       `json:"name"`
	Version      string       `json:"version"`
	Runtime      string       `json:"runtime,omitempty"`
	Capabilities []Capability `json:"capabilities,omitempty"`
	// Input is "bytes", or "text" when the file is decoded before the parser sees it.
	Input string `json:"input,omitempty"`
	// Language and Family come from a built-in adapter's manifest.
	Language string `json:"language,omitempty"`
	Family   string `json:"family,omitempty"`
}

// Can reports whether the subject has the capability.
func (s Subject) Can(c Capability) bool { return slices.Contains(s.Capabilities, c) }

// Request is one file and the questions about it.
type Request struct {
	Op      Op      `json:"op"`
	Robots  []byte  `json:"robots"`
	Status  int     `json:"status,omitempty"` // for OpStatus: the status that Robots came with
	Queries []Query `json:"queries"`
}

// Answer is a subject's reply to one query.
type Answer struct {
	Verdict    Verdict  `json:"verdict,omitempty"`
	Sitemaps   []string `json:"sitemaps,omitempty"`
	Host       *string  `json:"host,omitempty"`
	CrawlDelay *float64 `json:"crawl_delay,omitempty"` // seconds
	CleanURL   *string  `json:"clean_url,omitempty"`
	// Error, when set, makes the answer a fault whatever else it holds.
	Error string `json:"error,omitempty"`
}

// None is the value of a record that the file does not have.
const None = "none"

// Value returns the part of the answer that c asks for, as comparable text.
// Sitemaps are a set, so they come sorted, once each, one to a line. A delay
// is rounded to milliseconds, so that a float32 in a parser is no fault.
func (a Answer) Value(c Capability) string {
	switch c {
	case CanSitemaps:
		sitemaps := strings.Join(slices.Compact(slices.Sorted(slices.Values(a.Sitemaps))), "\n")
		return textOrNone(&sitemaps)
	case CanHost:
		return textOrNone(a.Host)
	case CanCleanURL:
		return textOrNone(a.CleanURL)
	case CanCrawlDelay:
		if a.CrawlDelay == nil {
			return None
		}
		seconds := strconv.FormatFloat(*a.CrawlDelay, 'f', 3, 64)
		return strings.TrimSuffix(strings.TrimRight(seconds, "0"), ".")
	default:
		return string(a.Verdict)
	}
}

func textOrNone(text *string) string {
	if text == nil || *text == "" {
		return None
	}
	return *text
}
