// Package triplemill turns documents into knowledge-graph triples, from a few examples of each relation.
//
// An Extractor is a pipeline.Stage: call Process on documents that you hold, or put it between a source and a
// sink with pipeline.Run.
package triplemill

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"

	"triplemill/models"
	"triplemill/pipeline"
	"triplemill/schemas"
	"triplemill/schemas/relationfile"
	"triplemill/stages/entities"
	"triplemill/stages/markup"
	"triplemill/stages/scoring"
)

// DefaultThreshold is the lowest score that is kept, unless Options or a relation say otherwise.
const DefaultThreshold = 0.5

// rulesVersion is part of every fingerprint. Raise it when the stages give other triples for the same input,
// so that an output folder never mixes the two.
const rulesVersion = "2"

// Options set up an Extractor. The zero value is the built-in model with the built-in relations.
type Options struct {
	Relations  []string // relation files; "builtin" names the pack
	Model      string   // a bundle's folder
	Dictionary *entities.Dictionary
	// SuppliedEntities promises that documents bring their Entities, so relations may name any type.
	SuppliedEntities bool
	// Unchecked makes New leave CheckEntities to its caller.
	Unchecked bool
	Markup    string   // auto, html or none
	Threshold *float64 // nil means DefaultThreshold
	Kept      []string // the names of each document's Kept columns, for outputs to record
	Device    string   // auto, cpu, cuda or cuda:N
	Threads   int      // 0 means the CPU quota
}

// A network is the part of a model that documents go through.
type network interface {
	Read(ctx context.Context, texts []models.Text) ([]models.Reading, error)
	PairVectors(ctx context.Context, queries []models.Query) ([]models.Vector, error)
}

// An Extractor is safe for concurrent use.
type Extractor struct {
	model      *models.Model
	network    network
	scorers    []func() (models.Scorer, error) // for each of the rules' choices, made when it is first needed
	relations  schemas.RelationSet
	prototypes *models.Prototypes
	rules      *scoring.Rules
	dictionary *entities.Dictionary
	markup     markup.Mode
	run        schemas.Run

	unused struct { // the supplied types that were warned about
		sync.Mutex
		types []string
	}
}

// New loads the model and the relations. It fails if the entities that the relations need cannot be found.
func New(ctx context.Context, options Options) (*Extractor, error) {
	e, err := open(ctx, options)
	if err != nil {
		return nil, err
	}
	e.warnOfUnusedGivenTypes()
	if !options.SuppliedEntities && !options.Unchecked {
		if err := e.CheckEntities(); err != nil {
			return nil, errors.Join(err, e.Close())
		}
	}
	return e, nil
}

func open(ctx context.Context, options Options) (_ *Extractor, err error) {
	e := &Extractor{dictionary: options.Dictionary}
	threshold := *cmp.Or(options.Threshold, new(DefaultThreshold))
	if !(threshold >= 0 && threshold <= 1) {
		return nil, fmt.Errorf("the threshold is %v; it must be from 0 to 1", threshold)
	}
	if e.markup, err = markup.ParseMode(cmp.Or(options.Markup, "auto")); err != nil {
		return nil, err
	}
	device, err := models.ParseDevice(options.Device)
	if err != nil {
		return nil, err
	}
	if e.relations, err = relationfile.Load(options.Relations...); err != nil {
		return nil, err
	}
	bundle, err := models.OpenBundle(options.Model)
	if err != nil {
		return nil, err
	}
	e.rules = scoring.New(e.relations.Relations, threshold, bundle.Rivalry)
	if e.run, err = e.describe(bundle, options, threshold); err != nil {
		return nil, err
	}
	if e.model, err = models.Load(bundle, device, options.Threads); err != nil {
		return nil, err
	}
	if e.prototypes, err = e.model.Prototypes(ctx, e.relations.Relations, !options.SuppliedEntities); err != nil {
		return nil, errors.Join(err, e.Close())
	}
	e.network = e.model
	for _, relations := range e.rules.Choices() {
		e.scorers = append(e.scorers, sync.OnceValues(func() (models.Scorer, error) {
			return e.model.Scorer(e.prototypes, pick(e.prototypes.Relations, relations))
		}))
	}
	return e, nil
}

// describe fingerprints all that decides a document's triples.
func (e *Extractor) describe(bundle *models.Bundle, options Options, threshold float64) (schemas.Run, error) {
	run := schemas.Run{RelationFiles: e.relations.Files, Threshold: threshold, Kept: options.Kept}
	if e.markup != markup.Auto {
		run.Markup = strings.ToLower(options.Markup)
	}
	for _, relation := range e.relations.Relations {
		if relation.Symmetric {
			run.Symmetric = append(run.Symmetric, relation.Name)
		}
	}
	defined, err := json.Marshal([]any{e.relations.Relations, e.relations.Patterns, threshold, run.Markup})
	dictionary := ""
	if e.dictionary != nil {
		dictionary = e.dictionary.Fingerprint()
	}
	run.Model = schemas.Hash(rulesVersion, bundle.Fingerprint, string(defined), dictionary, strconv.FormatBool(options.SuppliedEntities))
	return run, err
}

// Run is what an output records about these settings.
func (e *Extractor) Run() schemas.Run { return e.run }

// RelationNames are those of the relations that it looks for, sorted.
func (e *Extractor) RelationNames() []string {
	names := make([]string, len(e.relations.Relations))
	for i, relation := range e.relations.Relations {
		names[i] = relation.Name
	}
	return names
}

// PipelineOptions keep the model's threads busy.
func (e *Extractor) PipelineOptions() pipeline.Options {
	const tokenBytes = 4
	return pipeline.Options{Workers: e.model.Rounds(), BatchBytes: tokenBytes * e.model.RoundTokens()}
}

// Device says where the model runs and, if that was left to auto, why.
func (e *Extractor) Device() string { return e.model.Device.Explained() }

// Close frees the model. No call may be running.
func (e *Extractor) Close() error { return e.model.Close() }
