// Triplemill turns documents into knowledge-graph triples.
package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"time"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// root is the command line. Each command's file adds its command to it.
var root = &cobra.Command{
	Use:   "triplemill",
	Short: "Turn documents into knowledge-graph triples, from a few examples of each relation",
	Example: "  echo \"Marie Curie was born in Warsaw.\" | triplemill extract\n" +
		"  triplemill extract corpus/ --relations relations.yaml -o triples/",
	SilenceErrors: true,
	SilenceUsage:  true,
}

// service annotates a command that a supervisor runs: it gets longer to stop, and its last line is a log's too.
const service = "service"

// After a signal, a command has this long. It holds even against what takes no notice of a context, such as a
// write to a full pipe, and no output suffers from it: each is safe against a kill.
const (
	stopWithin        = 3 * time.Second
	serviceStopWithin = 9 * time.Second
)

// A usageError is a mistake on the command line, which ends with status 2.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

func isTerminal(file *os.File) bool { return term.IsTerminal(int(file.Fd())) }

func main() { os.Exit(run()) }

func run() int {
	// The first signal ends the context; a second one has its default effect.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop)
	if !isTerminal(os.Stderr) {
		slog.SetDefault(slog.New(slog.NewJSONHandler(os.Stderr, nil)))
	}

	addCompletion()
	parsed := false // cobra's own errors, all about usage, come before this is set
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := errors.Join(flagsFromEnvironment(command.Flags()), command.ValidateRequiredFlags())
		parsed = err == nil
		context.AfterFunc(ctx, func() { exitIfLate(command) })
		return err
	}
	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case !parsed || errors.As(err, new(usageError)):
		printError(command, err, fmt.Sprintf("Run '%s --help' for usage.\n", command.CommandPath()))
		return 2
	}
	printError(command, err, "")
	return 1
}

func isService(command *cobra.Command) bool {
	_, found := command.Annotations[service]
	return found
}

func exitIfLate(command *cobra.Command) {
	if isService(command) {
		time.Sleep(serviceStopWithin)
		printError(command, errors.New("could not stop cleanly in ten seconds; the next run reads again whatever is not recorded"), "")
	} else {
		time.Sleep(stopWithin)
		printError(command, errors.New("interrupted"), "")
	}
	os.Exit(1)
}

func printError(command *cobra.Command, err error, advice string) {
	if isService(command) && !isTerminal(os.Stderr) {
		slog.Error("failed", "error", err.Error())
	} else {
		fmt.Fprintf(os.Stderr, "triplemill: %s\n%s", harmless(err.Error()), advice)
	}
}

// harmless keeps a file's name or a server's words from steering the terminal.
func harmless(message string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, message)
}
