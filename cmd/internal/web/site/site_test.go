package site

import (
	"context"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/waxpack/waxpack/cmd/internal/task"
)

func TestAPanicIsShownAndLeavesTheServerRunning(t *testing.T) {
	defer log.SetOutput(log.Writer())
	log.SetOutput(io.Discard)
	s, err := Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	s.Handle("GET /page", func(http.ResponseWriter, *http.Request) error { panic("in a page") })
	s.Handle("GET /job", func(w http.ResponseWriter, r *http.Request) error {
		return s.Start(w, r, Job{On: "set", Run: func(context.Context, task.Listener) (string, error) { panic("in a job") }})
	})
	get := func(address string) *httptest.ResponseRecorder {
		answer := httptest.NewRecorder()
		s.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, address, nil))
		return answer
	}

	if page := get("/page"); page.Code != http.StatusInternalServerError || !strings.Contains(page.Body.String(), "in a page") {
		t.Errorf("status %d:\n%s", page.Code, page.Body)
	}
	job := get("/job").Header().Get("Location")
	s.running.Wait()
	if page := get(job).Body.String(); !strings.Contains(page, "in a job") || s.Idle("set") != nil {
		t.Errorf("the job's page is\n%s", page)
	}
}
