package retrieve

import (
	"context"

	"github.com/robotstest/robotstest/reference"
	"github.com/robotstest/robotstest/spec"
)

// Fetcher is a model that also answers the operations status and fetch, by the
// rules of its profile. It is a runner.Parser.
type Fetcher struct{ *reference.Model }

// Subject describes the model. The google profile gains no capability, because
// the library that it models has neither.
func (f Fetcher) Subject() spec.Subject {
	subject := f.Model.Subject()
	if subject.Name != spec.Google {
		subject.Capabilities = append(subject.Capabilities, spec.CanStatus, spec.CanFetch)
	}
	return subject
}

// Ask answers a request of any operation.
func (f Fetcher) Ask(ctx context.Context, request spec.Request) ([]spec.Answer, error) {
	answers := make([]spec.Answer, len(request.Queries))
	switch request.Op {
	case spec.OpStatus:
		decide := f.decider(Response{Status: request.Status, Body: request.Robots})
		for i, query := range request.Queries {
			answers[i].Verdict = decide(query)
		}
	case spec.OpFetch:
		deciders := map[string]decider{}
		for i, query := range request.Queries {
			address, err := Location(query.URL)
			if err != nil {
				answers[i].Error = err.Error()
				continue
			}
			if deciders[address] == nil {
				deciders[address] = f.decider(Client{}.Get(ctx, address))
			}
			answers[i].Verdict = deciders[address](query)
		}
	default:
		return f.Model.Ask(ctx, request)
	}
	return answers, ctx.Err()
}

type decider func(spec.Query) spec.Verdict

func (f Fetcher) decider(response Response) decider {
	switch response.Access(f.Model.Subject().Name) {
	case AllowAll:
		return func(spec.Query) spec.Verdict { return spec.Allow }
	case DisallowAll:
		return func(spec.Query) spec.Verdict { return spec.Disallow }
	default:
		file := f.Parse(response.Body)
		return func(query spec.Query) spec.Verdict { return file.Decide(query).Verdict }
	}
}
