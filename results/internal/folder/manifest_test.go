package folder

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzManifestReachesNoOtherFolder(f *testing.F) {
	f.Add([]byte(`{"format":1,"files":["index.html","../outside","..",".","","/"]}`))
	f.Add([]byte(`{"format":2}`))
	f.Fuzz(func(t *testing.T, list []byte) {
		parent := t.TempDir()
		dir, outside := filepath.Join(parent, "site"), filepath.Join(parent, "outside")
		require.NoError(t, os.Mkdir(dir, 0o700))
		for path, data := range map[string][]byte{outside: nil, filepath.Join(dir, Manifest): list, filepath.Join(dir, "index.html"): []byte("1")} {
			require.NoError(t, os.WriteFile(path, data, 0o600))
		}
		if Replace(t.Context(), dir, later) == nil {
			require.Equal(t, "2", contents(t, dir)["index.html"])
		} else {
			require.Equal(t, map[string]string{"index.html": "1"}, contents(t, dir))
		}
		require.FileExists(t, outside)
	})
}
