package main

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"triplemill/connectors/store"
	"triplemill/eval"
)

func init() {
	command := &cobra.Command{Use: "eval", Short: "Measure the model and your relations", Args: cobra.NoArgs, RunE: func(*cobra.Command, []string) error {
		return usagef("say what to measure: fewrel or triples")
	}}
	command.Example = "  triplemill eval triples gold.jsonl --relations relations.yaml\n  triplemill eval fewrel val_wiki.json -n 5 -k 1"
	command.AddCommand(evalFewRelCommand(), evalTriplesCommand())
	root.AddCommand(command)
}

func evalTriplesCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "triples GOLD",
		Short: "Measure precision, recall and F1 against a gold file",
		Example: "  triplemill eval triples gold.jsonl --relations relations.yaml --json\n" +
			"  triplemill eval triples gold.jsonl --relations relations.yaml --entities-column entities --report report.html",
		Args: cobra.ExactArgs(1),
	}
	f := addExtractorFlags(command)
	column := command.Flags().String("entities-column", "", "say entities, to use the gold spans in place of the tagger")
	asJSON := command.Flags().Bool("json", false, "print one JSON object")
	page := addReportFlag(command)
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		supplied := *column != ""
		if supplied && !strings.EqualFold(*column, "entities") {
			return usagef("a gold file has its spans in the column entities, not in %q", *column)
		}
		if err := page.check(); err != nil {
			return err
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
		summary := fmt.Sprintf("precision %.1f%%, recall %.1f%%, F1 %.1f (%d right of %d predicted; %d in the gold file)",
			q.Precision, q.Recall, q.F1, q.Right, q.Predicted, q.Gold)
		if err := report(command.OutOrStdout(), *asJSON, q, summary+"\n"); err != nil {
			return err
		}
		page.sections = []eval.Section{{Title: fmt.Sprintf("Triples: F1 %.1f", q.F1), Summary: summary, Confusion: q.Confusion}}
		return page.write(command.Context(), args[0], f.options.Model)
	}
	return command
}

// A reportFlag gathers the page that --report asks for.
type reportFlag struct {
	address  string
	sections []eval.Section
}

func addReportFlag(command *cobra.Command) *reportFlag {
	r := new(reportFlag)
	command.Flags().StringVar(&r.address, "report", "", "write a web page to this .html `file`: figures by relation, and a confusion heat map")
	return r
}

// check keeps a slip, such as --report gold.jsonl, from replacing an input.
func (r *reportFlag) check() error {
	if r.address != "" && !slices.Contains([]string{".html", ".htm"}, strings.ToLower(path.Ext(r.address))) {
		return usagef("--report %q: the page is one file, whose name must end in .html", r.address)
	}
	return nil
}

func (r *reportFlag) write(ctx context.Context, data, model string) error {
	if r.address == "" {
		return nil
	}
	return store.WriteFile(ctx, r.address, eval.Report{Data: data, Model: cmp.Or(model, "built-in"), Sections: r.sections}.Write)
}

func report(w io.Writer, asJSON bool, figures any, text string) error {
	if asJSON {
		return json.NewEncoder(w).Encode(figures)
	}
	_, err := io.WriteString(w, text)
	return err
}
