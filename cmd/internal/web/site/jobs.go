package site

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/schemas"
)

// Job is work that takes too long for one request.
type Job struct {
	// Title says what is being done, as in "Making 1996-boxseat".
	Title string
	// On names the set or season that it changes. Each has one job at a time.
	On string
	// Back is the page to return to if it fails.
	Back string
	// Run returns the address of the page that shows the result.
	Run func(context.Context, task.Listener) (next string, err error)
}

// Jobs are those started since the server was.
type Jobs struct {
	mu      sync.Mutex
	started []*run
	running sync.WaitGroup
}

// JobStatus is how far a job has got.
type JobStatus struct {
	Job
	URL                string
	Running, Cancelled bool
	Steps, Messages    []string
	// Done and Of measure the last step. Of is 0 if it cannot tell.
	Done, Of      int
	Next, Problem string
}

// run is the task.Listener of a job.
type run struct {
	cancel  context.CancelFunc
	shorten func(string) string

	mu     sync.Mutex
	status JobStatus
}

// Start runs a job, and leads to the page of its progress.
func (s *Site) Start(w http.ResponseWriter, r *http.Request, job Job) error {
	s.Jobs.mu.Lock()
	defer s.Jobs.mu.Unlock()
	if err := s.Jobs.checkIdle(job.On); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(context.Background())
	address := URL("jobs", rand.Text())
	j := &run{cancel: cancel, shorten: s.Shorten, status: JobStatus{Job: job, URL: address, Running: true}}
	s.started = append(s.started, j)
	s.running.Go(func() {
		defer cancel()
		var next string
		err := recovering(func() (err error) {
			next, err = job.Run(ctx, j)
			return err
		})
		j.finish(next, err)
	})
	return Redirect(w, r, address)
}

// Idle refuses a set or season that a job is changing.
func (js *Jobs) Idle(name string) error {
	js.mu.Lock()
	defer js.mu.Unlock()
	return js.checkIdle(name)
}

func (js *Jobs) checkIdle(name string) error {
	if job := js.runningOn(name); job != nil {
		return Conflict(fmt.Errorf("%s is busy (%s); wait for that, or cancel it from the first page", name, job.Title))
	}
	return nil
}

// RunningOn returns the job that is changing a set or season, or nil.
func (js *Jobs) RunningOn(name string) *JobStatus {
	js.mu.Lock()
	defer js.mu.Unlock()
	return js.runningOn(name)
}

func (js *Jobs) runningOn(name string) *JobStatus {
	for _, j := range js.started {
		if status := j.snapshot(); status.Running && status.On == name {
			return &status
		}
	}
	return nil
}

// Running lists the jobs that have not ended.
func (js *Jobs) Running() (running []JobStatus) {
	js.mu.Lock()
	defer js.mu.Unlock()
	for _, j := range js.started {
		if status := j.snapshot(); status.Running {
			running = append(running, status)
		}
	}
	return running
}

func (js *Jobs) find(r *http.Request) (*run, error) {
	js.mu.Lock()
	defer js.mu.Unlock()
	for _, j := range js.started {
		if j.snapshot().URL == URL("jobs", r.PathValue("job")) {
			return j, nil
		}
	}
	return nil, NotFound(errors.New("that work ended when Waxpack was stopped; start it again"))
}

func (js *Jobs) stop() {
	js.mu.Lock()
	for _, j := range js.started {
		j.cancel()
	}
	js.mu.Unlock()
	js.running.Wait()
}

var jobPage = NewPage[JobStatus](files, nil, "job.html")

// showJob goes straight on to the result, unless there are messages to read first.
func (js *Jobs) showJob(w http.ResponseWriter, r *http.Request) error {
	j, err := js.find(r)
	if err != nil {
		return err
	}
	status := j.snapshot()
	if status.Next != "" && len(status.Messages) == 0 {
		return Redirect(w, r, status.Next)
	}
	return jobPage.Show(w, Heading{Title: status.Title}, status)
}

func (js *Jobs) cancelJob(w http.ResponseWriter, r *http.Request) error {
	j, err := js.find(r)
	if err != nil {
		return err
	}
	j.update(func(s *JobStatus) { s.Cancelled = true })
	j.cancel()
	return Redirect(w, r, j.snapshot().URL)
}

func (j *run) snapshot() JobStatus {
	j.mu.Lock()
	defer j.mu.Unlock()
	status := j.status
	status.Steps, status.Messages = slices.Clone(status.Steps), slices.Clone(status.Messages)
	return status
}

func (j *run) update(change func(*JobStatus)) {
	j.mu.Lock()
	defer j.mu.Unlock()
	change(&j.status)
}

func (j *run) finish(next string, err error) {
	j.update(func(s *JobStatus) {
		// Run may hold a whole season.
		s.Running, s.Run = false, nil
		switch {
		case errors.Is(err, context.Canceled):
			s.Problem = "Cancelled. Files that were already finished are kept."
		case err != nil:
			s.Problem = j.shorten(err.Error())
		default:
			s.Next = next
		}
	})
}

func (j *run) Step(name string) (end func()) {
	j.update(func(s *JobStatus) { s.Steps, s.Done, s.Of = append(s.Steps, name), 0, 0 })
	return func() {}
}

func (j *run) Progress(done, of int) {
	j.update(func(s *JobStatus) { s.Done, s.Of = done, of })
}

// messagesKept keeps a folder of many sheets from filling the page.
const messagesKept = 100

func (j *run) Say(message string) {
	j.update(func(s *JobStatus) {
		switch n := len(s.Messages); {
		case n < messagesKept:
			s.Messages = append(s.Messages, j.shorten(message))
		case n == messagesKept:
			s.Messages = append(s.Messages, "There are more messages, which the same command lists in a terminal.")
		}
	})
}

func (j *run) Problems(problems schemas.Problems) {
	for _, p := range problems {
		j.Say(fmt.Sprintf("%s: %s", p.Severity, p.Error()))
	}
}
