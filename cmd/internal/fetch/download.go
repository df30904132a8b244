package fetch

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"github.com/waxpack/waxpack/cmd/internal/task"
	"github.com/waxpack/waxpack/internal/safefile"
	"github.com/waxpack/waxpack/internal/source"
)

const (
	// DefaultBaseURL is the folder in which Retrosheet keeps its zips.
	DefaultBaseURL = "https://www.retrosheet.org/" + eventsFolder
	// DefaultTimeout allows a season's 2.5 MB at 20 kB a second.
	DefaultTimeout = 2 * time.Minute

	eventsFolder = "events"
	// The limits are over ten times a modern season's size.
	maxBytes         = 32 << 20
	maxUnpackedBytes = 256 << 20
)

var errNotFound = errors.New("the server has no such season; check the year")

// Download saves a season's zip in the cache and returns its path. baseURL is
// the folder that holds the zips, or a site whose events folder does. A
// download that fails leaves the cache as it was.
func Download(ctx context.Context, baseURL string, year int, timeout time.Duration, listener task.Listener) (string, error) {
	base, err := url.Parse(baseURL)
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return "", fmt.Errorf("%q is not a web address; start it with https:// or http://", baseURL)
	}
	dir, err := cacheDir()
	if err != nil {
		return "", err
	}
	defer listener.Step("Downloading")()
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()

	address := base.JoinPath(zipName(year))
	data, err := get(ctx, address)
	if errors.Is(err, errNotFound) && path.Base(base.Path) != eventsFolder {
		address = base.JoinPath(eventsFolder, zipName(year))
		data, err = get(ctx, address)
	}
	if err == nil {
		err = checkZip(data, year)
	} else if errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = fmt.Errorf("it timed out after %s; try again, or allow longer with --timeout", timeout)
	}
	if err != nil {
		return "", fmt.Errorf("cannot download %s: %w", address.Redacted(), err)
	}
	saved := filepath.Join(dir, zipName(year))
	return saved, task.Saver(listener).Write(saved, safefile.Bytes(data))
}

func get(ctx context.Context, address *url.URL) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("User-Agent", "waxpack")
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		// Unwrapping drops the address, which the caller names.
		return nil, fmt.Errorf("%w; check the connection and try again", errors.Unwrap(err))
	}
	defer response.Body.Close()
	tooLarge := fmt.Errorf("it is over %d MB, which is too large for a season; check the address", maxBytes>>20)
	switch {
	case response.StatusCode == http.StatusNotFound:
		return nil, errNotFound
	case response.StatusCode != http.StatusOK:
		return nil, fmt.Errorf("the server answered %d %s; try again later", response.StatusCode, http.StatusText(response.StatusCode))
	case response.ContentLength > maxBytes:
		return nil, tooLarge
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, maxBytes+1))
	switch {
	case err != nil:
		return nil, fmt.Errorf("the download broke off: %w; try again", err)
	case len(data) > maxBytes:
		return nil, tooLarge
	}
	return data, nil
}

// checkZip keeps an error page, a damaged zip or another year's games out of the cache.
func checkZip(data []byte, year int) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errors.New("what came back is not a zip; check the address, and whether the network wants you to sign in")
	}
	eventFile := regexp.MustCompile(fmt.Sprintf(`(?i)(^|/)%d\w*\.E[VD]\w$`, year))
	if !slices.ContainsFunc(archive.File, func(f *zip.File) bool { return eventFile.MatchString(f.Name) }) {
		return fmt.Errorf("the zip has no event files for %d; check the year and the address", year)
	}
	// Unpacking checks each member against its checksum.
	if err := source.CheckArchive(source.File{Name: zipName(year), Data: data}, archive, maxUnpackedBytes); err != nil {
		return err
	}
	for _, member := range archive.File {
		content, err := member.Open()
		if err == nil {
			_, err = io.Copy(io.Discard, content)
			content.Close()
		}
		if err != nil {
			return fmt.Errorf("the zip is damaged in %q: %w; try again", member.Name, err)
		}
	}
	return nil
}
