// Command wavesan finds races in GPU programs and device runtimes, with no GPU.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/wavesan/wavesan/hb/support/panics"
)

// A status is an exit status. As an error, it says that the reason has been printed.
type status int

const (
	statusClean status = iota
	statusFindings
	statusBadInput
	statusIncomplete
	statusInternalFault
	statusProgramFailed
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

func main() {
	delayCollection()
	os.Exit(int(execute()))
}

func execute() (exit status) {
	err := dispatch()
	if err == nil || errors.As(err, &exit) {
		return exit
	}
	fmt.Fprintln(os.Stderr, "wavesan:", err)
	if _, ok := errors.AsType[panics.InternalError](err); ok {
		return statusInternalFault
	}
	return statusBadInput
}

func dispatch() (err error) {
	defer panics.Recover(&err)
	ctx, interrupt := context.WithCancelCause(context.Background())
	defer interrupt(nil)
	signals, listening := make(chan os.Signal, 1), make(chan struct{})
	go func() {
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP) // it starts threads, which takes a while
		close(listening)
		<-signals
		interrupt(errors.New("the run was interrupted"))
	}()

	if err := resolveTemporaryDirectory(); err != nil {
		return err
	}
	root := rootCommand()
	args := os.Args[1:]
	// A link named wavesan-cc serves the builds that take a compiler only as one word.
	if name, ok := strings.CutPrefix(filepath.Base(os.Args[0]), "wavesan-"); ok && slices.Contains([]string{"cc", "c++", "fc"}, name) {
		args = append([]string{name}, args...)
	}
	if command, _, err := root.Find(args); err == nil && runsPrograms(command) {
		args = translateCompilerFlags(separateProgramArgs(command, args))
	}
	root.SetArgs(args)
	<-listening
	return root.ExecuteContext(ctx)
}

// resolveTemporaryDirectory makes TMPDIR absolute. Paths under it go to tools that run in other
// directories, and that would take a leading - or @ for a flag.
func resolveTemporaryDirectory() error {
	if filepath.IsAbs(os.TempDir()) {
		return nil
	}
	directory, err := filepath.Abs(os.TempDir())
	if err != nil {
		return fmt.Errorf("TMPDIR: %w", err)
	}
	return os.Setenv("TMPDIR", directory)
}

// runsPrograms reports whether a command takes a program and its arguments.
func runsPrograms(command *cobra.Command) bool { return strings.HasSuffix(command.Use, "[-- ARGS]") }

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "wavesan",
		Short: "Find races in GPU programs and device runtimes, with no GPU",
		Long: "wavesan finds races in GPU programs and device runtimes, with no GPU.\n\n" +
			"Exit status: 0 clean, 1 findings, 2 bad usage or input, 3 incomplete, 4 a fault in wavesan, 5 the program failed.",
		Example: "  wavesan run init-barrier-broken   # see a finding, with nothing else installed\n" +
			"  wavesan doctor                    # is a compiler ready?\n" +
			"  wavesan run prog.c                # check your program\n" +
			"  wavesan explain lost-update       # understand what it found",
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w (see `%s --help`)", err, command.CommandPath())
	})
	addGroup := func(title string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: title, Title: title + ":"})
		for _, command := range commands {
			command.GroupID = title
		}
		root.AddCommand(commands...)
	}
	addGroup("Checking", runCommand(), exploreCommand(), auditCommand(), analyzeCommand(), litmusCommand(), gateCommand(), replayCommand(), mergeCommand())
	addGroup("Building", compilerCommands()...)
	root.AddCommand(explainCommand(), targetsCommand(), doctorCommand())
	addCompletion(root)
	root.InitDefaultHelpCmd()
	help, _, _ := root.Find([]string{"help"}) // it was just added
	help.Example = "  wavesan help run"
	return root
}

// release is set by `make dist`, to the version in the archive's name.
var release string

// version returns the release, or else the tag or commit that the go command recorded, and the platform.
func version() string {
	recorded := ""
	if build, ok := debug.ReadBuildInfo(); ok {
		recorded = build.Main.Version
	}
	return fmt.Sprintf("%s %s/%s", cmp.Or(release, recorded, "(devel)"), runtime.GOOS, runtime.GOARCH)
}
