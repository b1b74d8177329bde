package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/google/renameio/v2"
	"golang.org/x/sync/errgroup"

	"github.com/wavesan/wavesan/hb/support/interrupt"
)

// openGracePeriod is enough to open any file but a named pipe that nobody has opened at the other end.
const openGracePeriod = 300 * time.Millisecond

// An outputFile appears whole or not at all, unless it is a pipe or a device.
type outputFile struct {
	io.Writer
	// commit puts the file in place, and discard removes it if commit has not run.
	commit  func() error
	discard func()
}

// asOutput wraps a stream, which has nothing to commit or discard.
func asOutput(stream io.Writer) *outputFile {
	return &outputFile{stream, func() error { return nil }, func() {}}
}

// createOutput opens a file early, so that a bad path is refused before any work.
func createOutput(ctx context.Context, path string) (*outputFile, error) {
	target, isStream := resolveOutput(path)
	if isStream {
		return openStream(ctx, path)
	}
	file, err := renameio.NewPendingFile(target, renameio.WithTempDir(filepath.Dir(target)), renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return nil, fmt.Errorf("cannot write %s: %w", path, errors.Unwrap(err))
	}
	eager := &eagerFile{PendingFile: file}
	eager.syncing.SetLimit(1)
	return &outputFile{eager, eager.commit, func() { _ = file.Cleanup() }}, nil // nothing more can be done about a leftover
}

// openStream opens a device or a pipe. Opening a named pipe waits for its reader, until ctx is canceled.
func openStream(ctx context.Context, path string) (*outputFile, error) {
	file, err := interrupt.Await(ctx, openGracePeriod, func() (*os.File, error) { return os.OpenFile(path, os.O_WRONLY|os.O_TRUNC, 0) })
	if errors.Is(err, interrupt.ErrAbandoned) {
		return nil, fmt.Errorf("%w while waiting for a reader of %s", context.Cause(ctx), path)
	}
	return &outputFile{file, file.Close, func() {}}, err
}

// An eagerFile sends a long output to the disk as it is written, or the commit would wait for all of it.
type eagerFile struct {
	*renameio.PendingFile
	unsynced int
	syncing  errgroup.Group
}

func (f *eagerFile) Write(data []byte) (int, error) {
	if f.unsynced += len(data); f.unsynced > 4<<20 && f.syncing.TryGo(f.Sync) {
		f.unsynced = 0
	}
	return f.PendingFile.Write(data)
}

func (f *eagerFile) commit() error {
	if err := f.syncing.Wait(); err != nil {
		return err
	}
	return f.CloseAtomicallyReplace()
}
