package toolchain

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"syscall"

	"github.com/wavesan/wavesan/hb/trace"
)

// A Build turns sources into a host executable and device IR, inside one scratch folder.
type Build struct {
	Toolchain
	Chip    trace.Chip
	Sources []string
	// Opt is the optimisation level, for the device link too.
	Opt                          int
	Includes, Defines, Libraries []string
	// OpenMPVersion is the value for -fopenmp-version, or 0 for the default.
	OpenMPVersion int
	Dir           string
	// DeviceFlags go to the compiler of device code, after the others.
	DeviceFlags []string
	// Warnings receives what the host compiler prints when it succeeds.
	Warnings io.Writer
	// Support holds the host stub's source in stub, and the CUDA and HIP headers in include.
	Support fs.FS
	// Cache lets it use and keep the results of other builds.
	Cache bool
}

// A CommandError is a failure of one of the toolchain's programs.
type CommandError struct {
	Step   string
	Output string
}

func (e *CommandError) Error() string {
	return e.Step + " failed:\n" + strings.TrimRight(e.Output, "\n")
}

// run returns what a program prints.
func (b *Build) run(ctx context.Context, step, program string, args ...string) (string, error) {
	return b.runIn(ctx, "", step, program, args...)
}

func (b *Build) runIn(ctx context.Context, dir, step, program string, args ...string) (string, error) {
	var output bytes.Buffer
	command := b.command(ctx, program, args...)
	command.Stdout, command.Stderr, command.Dir = &output, &output, dir
	switch err := command.Run(); {
	case ctx.Err() != nil:
		return "", context.Cause(ctx)
	case err != nil && output.Len() == 0:
		return "", &CommandError{step, err.Error()}
	case err != nil:
		return "", &CommandError{step, removeVersionWarning(output.String())}
	}
	return removeVersionWarning(output.String()), nil
}

func (b *Build) command(ctx context.Context, program string, args ...string) *exec.Cmd {
	if own := b.Program(program); own != "" {
		program = own
	}
	command := exec.CommandContext(ctx, program, args...)
	// A driver has children and temporary files of its own, which must go with it.
	temporaryDirectory := b.Dir
	if strings.Contains(b.Dir, "%") { // LLVM replaces each % in the path of a temporary file by a random digit
		temporaryDirectory = "/tmp"
	}
	command.Env = append(os.Environ(), "TMPDIR="+temporaryDirectory)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	command.Cancel = func() error { return syscall.Kill(-command.Process.Pid, syscall.SIGKILL) }
	return command
}
