package reference

import (
	"archive/tar"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/ulikunitz/xz"

	"github.com/robotstest/robotstest/spec"
)

func mustProfile(t testing.TB, name string, quirks ...string) *Model {
	t.Helper()
	m, err := Profile(name)
	require.NoError(t, err)
	m, err = m.With(quirks...)
	require.NoError(t, err)
	return m
}

func openShared(t *testing.T, name string) io.Reader {
	t.Helper()
	file, err := os.Open(filepath.Join("..", "..", "shared", "data", name))
	if errors.Is(err, os.ErrNotExist) && (os.Getenv("CI") == "" || os.Getenv("ROBOTSTEST_NO_SHARED") != "") {
		t.Skipf("the recorded answers are not beside this checkout: %v", err)
	}
	require.NoError(t, err)
	t.Cleanup(func() { _ = file.Close() })
	if !strings.HasSuffix(name, ".gz") {
		return file
	}
	unzipped, err := gzip.NewReader(file)
	require.NoError(t, err)
	return unzipped
}

func realFiles(t *testing.T) map[string][]byte {
	t.Helper()
	unpacked, err := xz.NewReader(openShared(t, "real-files.tar.xz"))
	require.NoError(t, err)
	files := map[string][]byte{}
	for archive := tar.NewReader(unpacked); ; {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		require.NoError(t, err)
		files[strings.TrimPrefix(header.Name, "real-files/")], err = io.ReadAll(archive)
		require.NoError(t, err)
	}
}

func TestProfilesReproduceRecordedAnswers(t *testing.T) {
	for _, set := range []struct {
		profile, name string
		checks        int
	}{
		{spec.Google, "google-library.jsonl.gz", 10_000},
		{spec.Google, "real-files-google.jsonl.gz", 15_460},
		{spec.Yandex, "yandex-parser.jsonl.gz", 9_227},
		{spec.Yandex, "yandex-observed.jsonl", 140},
	} {
		t.Run(set.name, func(t *testing.T) {
			model, checks := mustProfile(t, set.profile), 0
			var files map[string][]byte
			for rows := json.NewDecoder(openShared(t, set.name)); rows.More(); {
				var row struct {
					Robots  []byte
					File    string
					Queries []struct {
						spec.Query
						Want spec.Verdict
					}
				}
				require.NoError(t, rows.Decode(&row))
				if row.File != "" {
					if files == nil {
						files = realFiles(t)
					}
					require.NotNil(t, files[row.File], row.File)
					row.Robots = files[row.File]
				}
				file := model.Parse(row.Robots)
				for _, q := range row.Queries {
					checks++
					assert.Equal(t, q.Want, file.Decide(q.Query).Verdict, "%v on %s %.400q", q.Query, row.File, row.Robots)
				}
			}
			assert.Equal(t, set.checks, checks)
		})
	}
}
