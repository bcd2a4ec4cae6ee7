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

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/term"
)

// root is the command line. Each command's file adds its command to it.
var root = &cobra.Command{
	Use:           "triplemill",
	Short:         "Turn documents into knowledge-graph triples, from a few examples of each relation",
	SilenceErrors: true,
	SilenceUsage:  true,
}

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

	parsed := false // cobra's own errors, all about usage, come before this is set
	root.PersistentPreRunE = func(command *cobra.Command, _ []string) error {
		err := errors.Join(flagsFromEnvironment(command.Flags()), command.ValidateRequiredFlags())
		parsed = err == nil
		return err
	}
	command, err := root.ExecuteContextC(ctx)
	switch {
	case err == nil:
		return 0
	case !parsed || errors.As(err, new(usageError)):
		fmt.Fprintf(os.Stderr, "triplemill: %v\nRun '%s --help' for usage.\n", err, command.CommandPath())
		return 2
	default:
		fmt.Fprintf(os.Stderr, "triplemill: %v\n", err)
		return 1
	}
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
