package textfile

import (
	"crypto/rand"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

func TestReadGivesPlainUTF8(t *testing.T) {
	for name, saved := range map[string]string{
		"UTF-8":          "é\r\n",
		"UTF-8 with BOM": "\xef\xbb\xbfé\r\n",
		"UTF-16LE":       "\xff\xfe\xe9\x00\r\x00\n\x00",
		"UTF-16BE":       "\xfe\xff\x00\xe9\x00\r\x00\n",
	} {
		text, err := Read(strings.NewReader(saved), 1)
		require.NoError(t, err, name)
		assert.Equal(t, "é\r\n", string(text), name)
	}
}

func TestReadRefusesAFloodOfTinyValues(t *testing.T) {
	for _, value := range []string{"a,", "tests{}", "tests<>", "- ", "a\r\n"} {
		_, err := Read(strings.NewReader(strings.Repeat(value, valuesPerMiB)), 1)
		require.NoError(t, err, value)
		_, err = Read(strings.NewReader(strings.Repeat(value, valuesPerMiB+1)), 1)
		assert.EqualError(t, err, "more than the limit of 40000 lines and values", value)
	}
}

func TestReadStopsAtTheLimit(t *testing.T) {
	text, err := Read(strings.NewReader(strings.Repeat("a", 1<<20)), 1)
	require.NoError(t, err)
	assert.Len(t, text, 1<<20)

	endless := io.MultiReader(strings.NewReader("abc"), rand.Reader)
	_, err = Read(endless, 1)
	assert.EqualError(t, err, "larger than the limit of 1 MiB")
}

func TestErrorsNameTheFileOnce(t *testing.T) {
	folder := t.TempDir()
	_, missing := Load(filepath.Join(folder, "missing"), 1)
	_, unreadable := Load(folder, 1)
	for _, err := range []error{missing, unreadable, Replace(folder, nil)} {
		require.Error(t, err)
		assert.Equal(t, 1, strings.Count(err.Error(), folder), err)
	}
}

func TestReplaceMakesFoldersAndLeavesOneFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new", "file")
	require.NoError(t, Replace(path, []byte("the first text")))
	require.NoError(t, Replace(path, []byte("second")))
	text, err := Load(path, 1)
	require.NoError(t, err)
	assert.Equal(t, "second", string(text))
	entries, err := os.ReadDir(filepath.Dir(path))
	require.NoError(t, err)
	assert.Len(t, entries, 1)
}

func TestReplaceKeepsLinkAndPermissions(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("needs symbolic links and Unix permissions")
	}
	folder := t.TempDir()
	target, link := filepath.Join(folder, "target"), filepath.Join(folder, "link")
	require.NoError(t, os.WriteFile(target, nil, 0o600))
	require.NoError(t, os.Symlink(target, link))
	require.NoError(t, Replace(link, []byte("new")))
	info, err := os.Stat(target)
	require.NoError(t, err)
	assert.EqualValues(t, len("new"), info.Size())
	assert.EqualValues(t, 0o600, info.Mode().Perm())
}

func FuzzRead(f *testing.F) {
	f.Add("é\r\n😀")
	f.Add("\uFEFF\x00")
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ToValidUTF8(text, "")
		for _, saver := range []encoding.Encoding{unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM)} {
			saved, err := saver.NewEncoder().String(text)
			require.NoError(t, err)
			read, err := Read(iotest.OneByteReader(strings.NewReader(saved)), 16)
			require.NoError(t, err)
			require.Equal(t, text, string(read), saver)
		}
	})
}
