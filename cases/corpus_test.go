package cases

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCorpusLoadsFromItsFolderToo(t *testing.T) {
	loaded, err := Load("corpus")
	require.NoError(t, err)
	require.Equal(t, Digest(loaded), Digest(BuiltIn()))
}
