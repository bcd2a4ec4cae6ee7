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
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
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

// onlyLogs annotates a command whose standard error a collector reads, so that its last line must be JSON too.
const onlyLogs = "only logs"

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
		return err
	}
	command, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	status, advice := 1, ""
	if !parsed || errors.As(err, new(usageError)) {
		status, advice = 2, fmt.Sprintf("Run '%s --help' for usage.\n", command.CommandPath())
	}
	if _, logs := command.Annotations[onlyLogs]; logs && parsed && !isTerminal(os.Stderr) {
		slog.Error("failed", "error", err.Error())
	} else {
		fmt.Fprintf(os.Stderr, "triplemill: %s\n%s", harmless(err.Error()), advice)
	}
	return status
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

// flagsFromEnvironment gives each flag that the command line left out its TRIPLEMILL_* variable.
// A repeatable flag takes one value from each line of the variable.
func flagsFromEnvironment(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(flag *pflag.Flag) {
		name := "TRIPLEMILL_" + strings.ToUpper(strings.ReplaceAll(flag.Name, "-", "_"))
		if flag.Changed {
			return
		}
		for value := range strings.Lines(os.Getenv(name)) {
			if failure := flags.Set(flag.Name, strings.TrimRight(value, "\r\n")); failure != nil {
				err = errors.Join(err, fmt.Errorf("%s: %w", name, failure))
			}
		}
	})
	return err
}
