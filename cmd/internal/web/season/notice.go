package season

import (
	"fmt"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/saved"
	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/plural"
	"github.com/waxpack/waxpack/schemas"
)

// notice tells the next page what a form did. It listens to the work for its messages.
type notice struct {
	task.Listener
	Done     string
	Messages []string
	// Files are names in the folder, to download.
	Files []string

	shorten func(string) string
	state   string
}

func (p *pages) newNotice(progress task.Listener) *notice {
	return &notice{Listener: progress, shorten: p.site.Shorten}
}

func (n *notice) Say(message string) { n.Messages = append(n.Messages, n.shorten(message)) }

func (n *notice) Problems(problems schemas.Problems) {
	for _, p := range problems {
		n.Say(fmt.Sprintf("%s: %s", p.Severity, p.Error()))
	}
}

// changeText is such as "Entered game 12, NYA 5 at BOS 3."
func changeText(verb string, games []saved.Score) string {
	if len(games) == 1 {
		return fmt.Sprintf("%s game %d, %s.", verb, games[0].Number, games[0])
	}
	return fmt.Sprintf("%s %s.", verb, plural.Of(len(games), "game"))
}

// doneQuery asks a page to show its season's notice.
const doneQuery = "done"

// notices keeps the latest of each season.
type notices struct {
	mu     sync.Mutex
	latest map[string]*notice
}

// post returns an address with the query that shows the notice.
func (ns *notices) post(v *view, n *notice, address string) string {
	ns.mu.Lock()
	defer ns.mu.Unlock()
	if ns.latest == nil {
		ns.latest = map[string]*notice{}
	}
	n.state, ns.latest[v.File] = v.State(), n
	return address + "?" + doneQuery
}

// about is nil once the season has moved on.
func (ns *notices) about(v *view) *notice {
	ns.mu.Lock()
	defer ns.mu.Unlock()
	if n := ns.latest[v.File]; n != nil && n.state == v.State() {
		return n
	}
	return nil
}
