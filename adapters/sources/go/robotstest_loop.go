//go:build ignore

// This program speaks the robotstest adapter protocol.
package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"regexp"
	"runtime"
	"runtime/debug"
	"strings"
)

// file is a robots.txt, as one crawler received it.
type file struct {
	body       []byte
	url, agent string
	status     int
}

type query struct {
	agent, url string
	path       string // with the query string, spelt as in the URL
}

// adapter describes a library. Each function given is a capability.
type adapter[Parser any] struct {
	name, version        string
	parse, status, fetch func(file) (Parser, error)
	match                func(Parser, query) (bool, error)
	// caches is set when what fetch returns keeps the files of many origins by itself.
	caches bool
	// records is keyed by sitemaps, host, crawl_delay and clean_url.
	records map[string]func(Parser, query) any
}

type request struct {
	ID      int
	Op      string
	Robots  []byte
	Status  int
	Queries []struct{ Agent, URL string }
}

type object = map[string]any

// versionOf returns the release of a module, of any major version, built into this program.
func versionOf(module string) string {
	if build, ok := debug.ReadBuildInfo(); ok {
		for _, dep := range build.Deps {
			if dep.Path == module || strings.HasPrefix(dep.Path, module+"/v") {
				return strings.TrimPrefix(dep.Version, "v")
			}
		}
	}
	return "unknown"
}

// serve answers requests until the input ends.
func (a adapter[Parser]) serve() {
	requests, replies := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	os.Stdout = os.Stderr // what a library prints must not get among the replies
	err := replies.Encode(object{
		"protocol": 1, "name": a.name, "version": a.version, "runtime": runtime.Version(),
		"capabilities": a.capabilities(), "input": "bytes",
	})
	for err == nil {
		r := request{Status: 200}
		if err = requests.Decode(&r); err == nil {
			err = replies.Encode(object{"id": r.ID, "answers": a.answerAll(r)})
		}
	}
	if !errors.Is(err, io.EOF) {
		log.Fatal(err)
	}
}

func (a adapter[Parser]) capabilities() []string {
	capabilities := []string{"match"}
	for _, key := range []string{"sitemaps", "host", "crawl_delay", "clean_url", "status", "fetch"} {
		if a.records[key] != nil || a.loader(key) != nil {
			capabilities = append(capabilities, key)
		}
	}
	return capabilities
}

func (a adapter[Parser]) loader(op string) func(file) (Parser, error) {
	return map[string]func(file) (Parser, error){"match": a.parse, "records": a.parse, "status": a.status, "fetch": a.fetch}[op]
}

// urlParts stands in for net/url, which rejects some paths and rewrites others.
var urlParts = regexp.MustCompile(`^([^:/?#]+://[^/?#]*)?/?([^#]*)`)

func (a adapter[Parser]) answerAll(r request) []object {
	parsers := map[[2]string]Parser{}
	answers := make([]object, len(r.Queries))
	for i, asked := range r.Queries {
		parts := urlParts.FindStringSubmatch(asked.URL)
		key := [2]string{parts[1], asked.Agent}
		if a.caches && r.Op == "fetch" {
			key[0] = ""
		}
		answers[i] = guarded(func() (_ object, err error) {
			parser, loaded := parsers[key]
			if !loaded {
				if parser, err = a.loader(r.Op)(file{r.Robots, parts[1] + "/robots.txt", asked.Agent, r.Status}); err != nil {
					return nil, err
				}
				parsers[key] = parser
			}
			return a.answer(r.Op, parser, query{asked.Agent, asked.URL, "/" + parts[2]})
		})
	}
	return answers
}

func (a adapter[Parser]) answer(op string, parser Parser, q query) (object, error) {
	if op == "records" {
		found := object{}
		for key, read := range a.records {
			found[key] = read(parser, q)
		}
		return found, nil
	}
	allowed, err := a.match(parser, q)
	if allowed {
		return object{"verdict": "allow"}, err
	}
	return object{"verdict": "disallow"}, err
}

// guarded makes an answer of the library's error or panic.
func guarded(call func() (object, error)) (answer object) {
	defer func() {
		if reason := recover(); reason != nil {
			answer = object{"error": fmt.Sprint("panic: ", reason)}
		}
	}()
	answer, err := call()
	if err != nil {
		return object{"error": err.Error()}
	}
	return answer
}
