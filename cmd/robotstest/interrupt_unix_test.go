//go:build unix

package main

import (
	"context"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/results"
)

// namedPipe returns the path of a pipe, and hands feed its other end once a reader has opened it.
func namedPipe(t *testing.T, feed func(*os.File)) string {
	path := filepath.Join(t.TempDir(), "pipe")
	require.NoError(t, syscall.Mkfifo(path, 0o600))
	go func() {
		pipe, err := os.OpenFile(path, os.O_WRONLY, 0)
		if assert.NoError(t, err) {
			defer pipe.Close()
			feed(pipe)
		}
	}()
	return path
}

func TestCtrlCEndsAWaitOnAPipe(t *testing.T) {
	for _, line := range []string{
		"run --adapter google --cases PIPE", "run --adapter google --baseline PIPE", "run --adapter google --baseline PIPE --update",
		"compare google --cases PIPE", "cases list --cases PIPE", "diff PIPE PIPE", "report PIPE --out PIPE.site",
		"fuzz google --from PIPE", "fuzz google --baseline PIPE", "fuzz merge PIPE", "replay PIPE google",
		"check PIPE", "check - --urls PIPE", "check - --expect PIPE", "check - --same-as PIPE",
	} {
		ctx, ctrlC := context.WithCancel(t.Context())
		pipe := namedPipe(t, func(*os.File) {
			ctrlC()
			<-t.Context().Done()
		})
		args := strings.Fields(line)
		for i := range args {
			args[i] = strings.ReplaceAll(args[i], "PIPE", pipe)
		}
		assert.Equal(t, exitInterrupted, execute(ctx, args, io.Discard, io.Discard), line)
	}
}

func TestCasesFromAPipeAreReadOnce(t *testing.T) {
	pipe := namedPipe(t, func(pipe *os.File) {
		_, err := pipe.WriteString(`[{id: own, profiles: google, robots: "", checks: [{allow: /}]}]`)
		assert.NoError(t, err)
	})
	var stdout, stderr strings.Builder
	require.Equal(t, exitClean, execute(t.Context(), []string{"run", "--adapter", "google", "--cases", pipe, "--format", "json"}, &stdout, &stderr), stderr.String())
	var result results.Result
	require.NoError(t, json.Unmarshal([]byte(stdout.String()), &result))
	assert.Equal(t, "google", result.Profile)
	assert.Equal(t, results.Summary{Pass: 1}, result.Summary)
}
