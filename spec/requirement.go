package spec

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"slices"
	"sync"
)

// Requirement is one statement of a source, or one point that it leaves open.
type Requirement struct {
	ID      string `json:"id"`
	Feature string `json:"feature"` // the heading that tables group it under
	Source  string `json:"source"`  // the address of the text or code
	Section string `json:"section,omitempty"`
	Level   Level  `json:"level"`
	// Evidence is why the level is what it is; spec/README.md lists the kinds.
	Evidence string `json:"evidence"`
	Summary  string `json:"summary"`
	// Retired is the date since which the engine no longer does this.
	Retired string `json:"retired,omitempty"`
	// Untested is the reason why no case can cite it.
	Untested string `json:"untested,omitempty"`
}

//go:embed requirements/*.json
var requirementFiles embed.FS

var loadRequirements = sync.OnceValue(func() []Requirement {
	names, _ := fs.Glob(requirementFiles, "requirements/*.json") // fails only on a malformed pattern
	var all []Requirement
	for _, name := range names {
		var file struct{ Requirements []Requirement }
		data, err := requirementFiles.ReadFile(name)
		if err == nil {
			err = json.Unmarshal(data, &file)
		}
		if err != nil {
			panic(fmt.Sprintf("embedded %s: %v", name, err))
		}
		all = append(all, file.Requirements...)
	}
	return all
})

var requirementsByID = sync.OnceValue(func() map[string]Requirement {
	byID := map[string]Requirement{}
	for _, r := range loadRequirements() {
		byID[r.ID] = r
	}
	return byID
})

// Requirements lists every requirement, the RFC's first and in its order.
func Requirements() []Requirement { return slices.Clone(loadRequirements()) }

// FindRequirement returns the requirement with the given id.
func FindRequirement(id string) (Requirement, bool) {
	r, ok := requirementsByID()[id]
	return r, ok
}
