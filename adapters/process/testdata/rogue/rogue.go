// Package rogue is a correct parser that misbehaves to order. Test binaries run
// it as a program:
//
//	rogue VICE TRIGGER                  speaks the adapter protocol
//	rogue VICE TRIGGER FILE URL AGENT   answers one check, by exit code and in print
//
// The vice shows whenever the file or a URL holds the trigger. The trigger
// "always" matches anything, and "start" acts before the handshake.
package rogue

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/spec"
	"github.com/robotstest/robotstest/spec/wire"
)

// Lifeline names the variable that holds a loopback address. A grandchild stays
// connected to it, so that a test can see it die.
const Lifeline = "ROGUE_LIFELINE"

// LastWords is what a crash writes to standard error.
const LastWords = "rogue's last words"

// acts are the vices that come before an answer.
var acts = map[string]func(){
	"crash":     func() { die(LastWords, 3) },
	"exit":      func() { os.Exit(0) },
	"traceback": func() { die("Traceback (most recent call last):\nValueError: "+LastWords, 1) },
	"complain":  func() { die(LastWords, 1) },
	"warn":      func() { fmt.Fprintln(os.Stderr, "warning: odd line") },
	"killed":    kill,
	"hang":      hang,
	"slow":      func() { time.Sleep(2500 * time.Millisecond) },
	"mute":      func() { os.Stdout.Close(); hang() },
	"noise":     func() { fmt.Println("debug: \x1b[31mparsing") },
	"flood":     func() { flood(os.Stdout, "x") },
	"blanks":    func() { flood(os.Stdout, " \n") },
	"shout":     func() { fmt.Fprint(os.Stderr, strings.Repeat("log line\n", 1<<18)) },
	"spawn":     spawn,
	"abandon":   func() { spawn(); die(LastWords, 3) },
	"stall":     func() { spawn(); hang() },
}

// distortions are the vices that spoil a reply.
var distortions = map[string]func(*wire.Reply){
	"exception":    func(r *wire.Reply) { fill(r, spec.Answer{Verdict: spec.Disallow, Error: "ValueError: no"}) },
	"always-allow": func(r *wire.Reply) { fill(r, spec.Answer{Verdict: spec.Allow}) },
	"maybe":        func(r *wire.Reply) { fill(r, spec.Answer{Verdict: "maybe"}) },
	"too-few":      func(r *wire.Reply) { r.Answers = r.Answers[1:] },
	"too-many":     func(r *wire.Reply) { r.Answers = append(r.Answers, r.Answers[0]) },
	"first-only":   func(r *wire.Reply) { r.Answers = r.Answers[:1] },
	"wrong-id":     func(r *wire.Reply) { r.ID++ },
}

// Main runs the program that os.Args describes.
func Main() {
	args := os.Args[1:]
	switch {
	case args[0] == "grandchild":
		line, err := net.Dial("tcp", os.Getenv(Lifeline))
		must(err)
		fmt.Println("connected")
		_, _ = io.Copy(io.Discard, line) // until it is killed, or the test ends
	case len(args) == 2:
		serve(args[0], args[1])
	default:
		check(args[0], args[1], args[2], spec.Query{URL: args[3], Agent: args[4]})
	}
}

func serve(vice, trigger string) {
	if trigger == "start" && acts[vice] != nil {
		acts[vice]()
	}
	out, in := json.NewEncoder(os.Stdout), json.NewDecoder(os.Stdin)
	about := spec.Subject{Name: "rogue", Version: "1", Capabilities: []spec.Capability{spec.CanMatch}}
	must(out.Encode(wire.Hello{Protocol: wire.Protocol, Subject: about}))
	for asked := 1; vice != "deaf"; asked++ {
		var request wire.Request
		if in.Decode(&request) != nil {
			break
		}
		if vice == "second-request" && asked == 2 {
			die(LastWords, 3)
		}
		must(out.Encode(answer(vice, trigger, request)))
	}
	if vice == "deaf" || vice == "linger" {
		hang()
	}
}

func check(vice, trigger, path string, query spec.Query) {
	robots, err := os.ReadFile(path)
	must(err)
	request := wire.Request{Request: spec.Request{Op: spec.OpMatch, Robots: robots, Queries: []spec.Query{query}}}
	verdict := answer(vice, trigger, request).Answers[0].Verdict
	fmt.Printf("%s: %sED\n", query.URL, strings.ToUpper(string(verdict)))
	switch {
	case vice == "crash-after" && triggered(trigger, request):
		die(LastWords, 3)
	case verdict == spec.Disallow && vice != "print-only":
		os.Exit(1)
	}
}

func answer(vice, trigger string, request wire.Request) wire.Reply {
	model, err := reference.Profile(spec.RFC9309)
	must(err)
	answers, err := model.Ask(context.Background(), request.Request)
	must(err)
	reply := wire.Reply{ID: request.ID, Answers: answers}
	if act := acts[vice]; act != nil && triggered(trigger, request) {
		act()
	}
	if distort := distortions[vice]; distort != nil && triggered(trigger, request) {
		distort(&reply)
	}
	return reply
}

func triggered(trigger string, request wire.Request) bool {
	inURL := func(query spec.Query) bool { return strings.Contains(query.URL, trigger) }
	return trigger == "always" || trigger != "start" && (strings.Contains(string(request.Robots), trigger) || slices.ContainsFunc(request.Queries, inURL))
}

func fill(reply *wire.Reply, answer spec.Answer) {
	reply.Answers = slices.Repeat([]spec.Answer{answer}, len(reply.Answers))
}

// spawn starts a grandchild that holds the subject's standard error open.
func spawn() {
	child := exec.Command(os.Args[0], "grandchild")
	child.Stderr = os.Stderr
	connected, err := child.StdoutPipe()
	must(err)
	must(child.Start())
	_, err = connected.Read(make([]byte, 16))
	must(err)
}

func flood(w io.Writer, unit string) {
	for block := []byte(strings.Repeat(unit, 1<<16)); ; {
		_, err := w.Write(block)
		must(err)
	}
}

func kill() {
	self, err := os.FindProcess(os.Getpid())
	must(err)
	must(self.Kill())
	hang()
}

func hang() { time.Sleep(5 * time.Minute) }

func die(words string, code int) {
	fmt.Fprintln(os.Stderr, words)
	os.Exit(code)
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
