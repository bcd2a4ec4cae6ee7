package main

import (
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/pflag"
)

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
