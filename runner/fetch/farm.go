package fetch

import (
	"sync"

	"github.com/robotstest/robotstest/runner/fetch/internal/scenario"
	"github.com/robotstest/robotstest/runner/fetch/internal/site"
)

// farm keeps the sites of a run open until its end. No port then serves two
// cases, and a subject that rightly caches by origin never meets stale rules.
type farm struct {
	pace  site.Pace
	mu    sync.Mutex
	sites []*site.Site
}

func (f *farm) start(s scenario.Scenario) (*site.Site, error) {
	server, err := site.Start(s, f.pace)
	if err != nil {
		return nil, err
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	f.sites = append(f.sites, server)
	return server, nil
}

func (f *farm) close() {
	for _, server := range f.sites {
		server.Close()
	}
}
