package scan

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestSplitFindsThePartsOfALine(t *testing.T) {
	require.Equal(t, []Line{
		{Head: BOM + " ALLOW :\t", Value: "/a:b", Tail: " # c: d", End: "\r\n"},
		{End: "\r"},
		{Value: "junk"},
	}, Split(BOM+" ALLOW :\t/a:b # c: d\r\n\rjunk"))
	require.True(t, Split(BOM + " ALLOW :")[0].IsRule())
}

func FuzzSplitLosesNoByte(f *testing.F) {
	for _, seed := range []string{"", "a: b # c\r\n\r", ":#:\n\n", "\xFF: \t"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) { require.Equal(t, text, Join(Split(text))) })
}
