package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"triplemill/eval"
	"triplemill/models"
)

func init() {
	command := &cobra.Command{Use: "eval", Short: "Measure the model and your relations", Args: cobra.NoArgs, RunE: func(*cobra.Command, []string) error {
		return usagef("say what to measure: fewrel or triples")
	}}
	command.AddCommand(evalFewRelCommand(), evalTriplesCommand())
	root.AddCommand(command)
}

func evalFewRelCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "fewrel FILE",
		Short: "Measure N-way K-shot accuracy on a file in FewRel's format",
		Long: "Each episode draws N relations, K examples of each and one query of each. The relations' names and\n" +
			"descriptions come from --names, or from a pid2name.json beside the file.",
		Example: "  triplemill eval fewrel val_wiki.json -n 5 -k 1 --episodes 10000 --seed 1 --json",
		Args:    cobra.ExactArgs(1),
	}
	var episodes eval.Episodes
	f, flags := addModelFlags(command), command.Flags()
	flags.IntVarP(&episodes.Ways, "ways", "n", 5, "relations in an episode")
	flags.IntVarP(&episodes.Shots, "shots", "k", 1, "examples of each relation")
	flags.IntVar(&episodes.Count, "episodes", 10000, "how many episodes")
	flags.Uint64Var(&episodes.Seed, "seed", 1, "the seed that draws them")
	names := flags.String("names", "", "a JSON `file` of each relation's name and description")
	asJSON := flags.Bool("json", false, "print one JSON object")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if episodes.Ways < 2 || episodes.Shots < 1 || episodes.Count < 1 {
			return usagef("-n must be 2 or more, and -k and --episodes 1 or more")
		}
		device, err := f.device()
		if err != nil {
			return err
		}
		relations, err := eval.ReadFewRel(args[0], *names)
		if err != nil {
			return err
		}
		bundle, err := models.OpenBundle(f.options.Model)
		if err != nil {
			return err
		}
		model, err := models.Load(bundle, device, f.options.Threads)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, model.Close()) }()
		result, err := eval.FewShot(command.Context(), model, relations, episodes)
		if err != nil {
			return err
		}
		return report(command.OutOrStdout(), *asJSON, result, fmt.Sprintf("%d-way %d-shot accuracy: %.2f%% ± %.2f over %d episodes\n",
			episodes.Ways, episodes.Shots, result.Accuracy, result.CI95, episodes.Count))
	}
	return command
}

func evalTriplesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "triples GOLD",
		Short: "Measure precision, recall and F1 against a gold file",
		Example: "  triplemill eval triples gold.jsonl --relations relations.yaml --json\n" +
			"  triplemill eval triples gold.jsonl --relations relations.yaml --entities-column entities",
		Args: cobra.ExactArgs(1),
	}
	f := addExtractorFlags(command)
	column := command.Flags().String("entities-column", "", "say entities, to use the gold spans in place of the tagger")
	asJSON := command.Flags().Bool("json", false, "print one JSON object")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		supplied := *column != ""
		if supplied && !strings.EqualFold(*column, "entities") {
			return usagef("a gold file has its spans in the column entities, not in %q", *column)
		}
		gold, err := eval.ReadGold(args[0])
		if err != nil {
			return err
		}
		extractor, err := f.open(command.Context(), supplied, nil)
		if err != nil {
			return err
		}
		defer func() { err = errors.Join(err, extractor.Close()) }()
		if err := eval.CheckRelations(gold, extractor.RelationNames()); err != nil {
			return err
		}
		q, err := eval.Triples(command.Context(), extractor, gold, supplied, extractor.Run().Symmetric)
		if err != nil {
			return err
		}
		return report(command.OutOrStdout(), *asJSON, q, fmt.Sprintf(
			"precision %.1f%%, recall %.1f%%, F1 %.1f (%d right of %d predicted; %d in the gold file)\n",
			q.Precision, q.Recall, q.F1, q.Right, q.Predicted, q.Gold))
	}
	return command
}

func report(w io.Writer, asJSON bool, figures any, text string) error {
	if asJSON {
		return json.NewEncoder(w).Encode(figures)
	}
	_, err := io.WriteString(w, text)
	return err
}
