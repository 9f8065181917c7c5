package site

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzWhatLoadsIsBuilt(f *testing.F) {
	for _, name := range []string{"result.json", "campaign/fuzz.json"} {
		stored, err := os.ReadFile(filepath.Join("../../../cmd/robotstest/testdata/format-1", name))
		require.NoError(f, err)
		f.Add(stored)
		f.Add([]byte("[" + string(stored) + "," + string(stored) + "]"))
	}
	f.Fuzz(func(t *testing.T, stored []byte) {
		var in Input
		if in.add(stored) != nil {
			return
		}
		for name := range built(t, in) {
			require.True(t, filepath.IsLocal(name), name)
		}
	})
}
