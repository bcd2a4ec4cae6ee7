package main

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"triplemill/eval"
	"triplemill/models"
)

type fewRelFlags struct {
	model       *extractorFlags
	page        *reportFlag
	ways, shots []int
	episodes    int
	seed        uint64
	shortlist   int
	names       string
	asJSON      bool
}

func evalFewRelCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "fewrel FILE",
		Short: "Measure N-way K-shot accuracy on a file in FewRel's format",
		Long: "Each episode draws N relations, K examples of each and one query of each. The relations' names and\n" +
			"descriptions come from --names, or from a pid2name.json beside the file. With lists for -n or -k, the\n" +
			"examples are encoded once, and each setting gets a line.",
		Example: "  triplemill eval fewrel val_wiki.json -n 5 -k 1 --episodes 10000 --seed 1 --json\n" +
			"  triplemill eval fewrel val_wiki.json -n 5,10 -k 1,5 --report report.html",
		Args: cobra.ExactArgs(1),
	}
	f, flags := &fewRelFlags{model: addModelFlags(command), page: addReportFlag(command)}, command.Flags()
	flags.IntSliceVarP(&f.ways, "ways", "n", []int{5}, "relations in an episode; a list such as 5,10 measures each")
	flags.IntSliceVarP(&f.shots, "shots", "k", []int{1}, "examples of each relation; a list too")
	flags.IntVar(&f.episodes, "episodes", 10000, "how many episodes")
	flags.Uint64Var(&f.seed, "seed", 1, "the seed that draws them")
	flags.IntVar(&f.shortlist, "shortlist", 0, "mascot-pa: the nearest relations that get paired attention (default: all)")
	flags.StringVar(&f.names, "names", "", "a JSON `file` of each relation's name and description")
	flags.BoolVar(&f.asJSON, "json", false, "print one JSON object for each setting")
	command.RunE = func(command *cobra.Command, args []string) error { return f.run(command, args[0]) }
	return command
}

func (f *fewRelFlags) run(command *cobra.Command, path string) (err error) {
	if slices.Min(f.ways) < 2 || slices.Min(f.shots) < 1 || f.episodes < 1 {
		return usagef("-n must be 2 or more, and -k and --episodes 1 or more")
	}
	if err := f.page.check(); err != nil {
		return err
	}
	device, err := f.model.device()
	if err != nil {
		return err
	}
	relations, err := eval.ReadFewRel(path, f.names)
	if err != nil {
		return err
	}
	bundle, err := models.OpenBundle(f.model.options.Model)
	if err != nil {
		return err
	}
	if bundle.Shortlist = f.shortlist; f.shortlist < 0 || f.shortlist > 0 && !bundle.Paired {
		return usagef("--shortlist takes a count of relations, and a mascot-pa model with paired attention")
	}
	model, err := models.Load(bundle, device, f.model.options.Threads)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, model.Close()) }()

	var tests []eval.Episodes
	for _, ways := range f.ways {
		for _, shots := range f.shots {
			tests = append(tests, eval.Episodes{Ways: ways, Shots: shots, Count: f.episodes, Seed: f.seed})
		}
	}
	err = eval.FewShot(command.Context(), model, relations, tests, func(test eval.Episodes, result eval.Accuracy) error {
		var figures struct {
			Ways  int `json:"ways,omitzero"`
			Shots int `json:"shots,omitzero"`
			eval.Accuracy
		}
		if figures.Accuracy = result; len(tests) > 1 {
			figures.Ways, figures.Shots = test.Ways, test.Shots
		}
		title := fmt.Sprintf("%d-way %d-shot accuracy: %.2f%% ± %.2f", test.Ways, test.Shots, result.Accuracy, result.CI95)
		summary := fmt.Sprintf("%d episodes from seed %d, with the 95%% interval", test.Count, test.Seed)
		f.page.sections = append(f.page.sections, eval.Section{Title: title, Summary: summary, Confusion: result.Confusion})
		return report(command.OutOrStdout(), f.asJSON, figures, fmt.Sprintf("%s over %d episodes\n", title, test.Count))
	})
	if err != nil {
		return err
	}
	return f.page.write(command.Context(), path, f.model.options.Model)
}
