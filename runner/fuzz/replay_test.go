package fuzz_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/ulikunitz/xz"

	"github.com/robotstest/robotstest/results"
	"github.com/robotstest/robotstest/runner/fuzz"
)

var sites = fstest.MapFS{
	"shop.txt":      {Data: []byte("User-agent: *\nDisallow: /secret\nAllow: /secret/sale\n")},
	"more/blog.txt": {Data: []byte("\uFEFFUser-agent: *\r\nAllow: /a/b\r\nDisallow: /a\r\n")},
	"more/page.txt": {Data: []byte("<html>\xFF\x00</html>")},
	"empty":         {},
	".git/config":   {Data: []byte("hidden")},
}

func write(t testing.TB, name string, data []byte) string {
	path := filepath.Join(t.TempDir(), name)
	require.NoError(t, os.WriteFile(path, data, 0o600))
	return path
}

func packed(t *testing.T, compress func(io.Writer) io.WriteCloser) []byte {
	var data bytes.Buffer
	compressed := compress(&data)
	archive := tar.NewWriter(compressed)
	require.NoError(t, archive.AddFS(sites))
	require.NoError(t, archive.Close())
	require.NoError(t, compressed.Close())
	return data.Bytes()
}

func gzipped(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }

func TestReplayCountsTheFilesThatEachCauseAffects(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, sites))
	withXZ := packed(t, func(w io.Writer) io.WriteCloser {
		compressed, err := xz.NewWriter(w)
		require.NoError(t, err)
		return compressed
	})
	for _, root := range []string{folder, write(t, "sites.TGZ", packed(t, gzipped)), write(t, "sites.tar.xz", withXZ)} {
		c, err := comparison(opener(model(t, "first-match")), opener(model(t))).Replay(t.Context(), root)
		require.NoError(t, err)
		assert.Equal(t, []int{4, 1, 1}, []int{c.Files, c.Subjects[0].Cause("first-match").Files, c.Pairs[0].Differed.Files}, root)
		require.Len(t, c.Findings, 1)
		assert.Equal(t, "shop.txt", filepath.Base(c.Findings[0].Origin))
	}
}

func TestAnInterruptedReplayKeepsWhatWasFound(t *testing.T) {
	t.Parallel()
	many := fstest.MapFS{}
	for i := range 1000 {
		many[strconv.Itoa(i)] = sites["shop.txt"]
	}
	folder := t.TempDir()
	require.NoError(t, os.CopyFS(folder, many))
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	stopped := comparison(opener(model(t, "first-match")))
	stopped.Progress = func(p fuzz.Progress) {
		if p.Files > 0 {
			interrupt()
		}
	}
	c, err := stopped.Replay(ctx, folder)
	require.NoError(t, err)
	assert.True(t, c.Interrupted)
	assert.Less(t, c.Files, len(many))
	assert.Len(t, findingsOf(c, "first-match"), 1)
}

func TestCountOnlyQuotesNoFile(t *testing.T) {
	t.Parallel()
	counting := comparison(opener(model(t, "first-match")))
	counting.CountOnly = true
	c, err := counting.Replay(t.Context(), write(t, "shop.txt", sites["shop.txt"].Data))
	require.NoError(t, err)
	assert.Equal(t, 1, c.Subjects[0].Cause("first-match").Files)
	assert.Equal(t, []results.Finding{}, c.Findings)
}

func TestReplayRefusesWhatItCannotRead(t *testing.T) {
	t.Parallel()
	whole := packed(t, gzipped)
	for root, message := range map[string]string{
		t.TempDir():                                  "holds no files",
		filepath.Join(t.TempDir(), "missing"):        "missing",
		write(t, "big.txt", make([]byte, 8<<20+1)):   "big.txt is larger than 8 MiB",
		write(t, "sites.zip", []byte("PK")):          "unpack it",
		write(t, "cut.tar.gz", whole[:len(whole)/2]): "cut.tar.gz: unexpected EOF",
	} {
		_, err := comparison(opener(model(t))).Replay(t.Context(), root)
		assert.ErrorContains(t, err, message)
	}
}

func FuzzArchive(f *testing.F) {
	var plain bytes.Buffer
	archive := tar.NewWriter(&plain)
	require.NoError(f, archive.AddFS(sites))
	require.NoError(f, archive.Close())
	f.Add(plain.Bytes())
	f.Add(plain.Bytes()[:2000])
	path := filepath.Join(f.TempDir(), "sites.tar")
	f.Fuzz(func(t *testing.T, data []byte) {
		require.NoError(t, os.WriteFile(path, data, 0o600))
		files, err := fuzz.ReadSamples(t.Context(), []string{path})
		require.Equal(t, err == nil, len(files) > 0)
		if err != nil {
			require.Regexp(t, `sites\.tar`, err.Error())
		}
	})
}
