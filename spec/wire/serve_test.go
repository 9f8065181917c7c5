package wire

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/robotstest/robotstest/spec"
)

// answersEach is moody, but keeps count.
type answersEach struct{ moody }

func (h answersEach) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	answer, err := h.moody.Ask(ctx, request)
	return slices.Repeat(answer, len(request.Queries)), err
}

func FuzzServe(f *testing.F) {
	f.Add([]byte(`{"id":1,"op":"match","robots":"","queries":[{"agent":"a","url":"/"}]}` + "\r\n\n" + `{"id":2,"op":"x","queries":[{}]}`))
	f.Add([]byte("\uFEFF{}\nnull\n["))
	f.Fuzz(func(t *testing.T, stream []byte) {
		var out bytes.Buffer
		failed := Serve(t.Context(), bytes.NewReader(stream), &out, answersEach{})
		requests, replies := NewReader(bytes.NewReader(stream)), json.NewDecoder(&out)
		require.NoError(t, replies.Decode(&Hello{}))
		for line, err := requests.Next(); err == nil; line, err = requests.Next() {
			var request Request
			if json.Unmarshal(line, &request) != nil {
				require.Error(t, failed)
				break
			}
			var reply Reply
			require.NoError(t, replies.Decode(&reply))
			require.Equal(t, []int{request.ID, len(request.Queries)}, []int{reply.ID, len(reply.Answers)})
		}
		require.False(t, replies.More(), "a reply to nothing")
	})
}
