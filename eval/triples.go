package eval

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"triplemill/pipeline"
	"triplemill/schemas"
)

const calibrationBins = 10

// Quality is micro-averaged, in percent.
type Quality struct {
	Precision float64 `json:"precision"`
	Recall    float64 `json:"recall"`
	F1        float64 `json:"f1"`

	Gold      int `json:"gold"`
	Predicted int `json:"predicted"`
	Right     int `json:"right"`

	// Exact is the share of documents whose triples are just the gold ones.
	Exact float64 `json:"exact_documents"`
	// CalibrationError is the expected gap, from 0 to 1, between a prediction's score and its chance of being right.
	CalibrationError float64 `json:"calibration_error"`

	Confusion *Confusion `json:"-"`
}

// Triples extracts from the gold documents and compares. With supplied, the stage gets their entities.
// Either direction of a symmetric relation is one fact.
func Triples(ctx context.Context, stage pipeline.Stage, gold []Gold, supplied bool, symmetric []string) (Quality, error) {
	documents := make([]schemas.Document, len(gold))
	for i, g := range gold {
		documents[i] = schemas.Document{ID: strconv.Itoa(i), Text: g.Text}
		if supplied {
			documents[i].Entities = append([]schemas.Entity{}, g.Entities...)
		}
	}
	results, err := stage.Process(ctx, documents)
	if err != nil {
		return Quality{}, err
	}
	quality := Quality{Confusion: &Confusion{cells: map[outcome]int{}, predicted: map[int]int{}}}
	var gaps [calibrationBins]float64
	exact := 0
	for i, result := range results {
		if err := result.Document.Rejected; err != nil {
			return Quality{}, fmt.Errorf("gold document %d: %w", i+1, err)
		}
		wanted, predicted := map[Fact]bool{}, map[Fact]float32{}
		for _, fact := range gold[i].Triples {
			wanted[fact.undirected(symmetric)] = true
		}
		match := gold[i].matcher()
		for _, triple := range result.Triples {
			fact := Fact{match(triple.Head), triple.Relation, match(triple.Tail)}.undirected(symmetric)
			predicted[fact] = max(predicted[fact], triple.Score)
		}
		quality.Confusion.addDocument(wanted, predicted)
		right := 0
		for fact, score := range predicted {
			gap := float64(score)
			if wanted[fact] {
				right, gap = right+1, gap-1
			}
			gaps[min(int(score*calibrationBins), calibrationBins-1)] += gap
		}
		if right == len(wanted) && right == len(predicted) {
			exact++
		}
		quality.Gold, quality.Predicted, quality.Right = quality.Gold+len(wanted), quality.Predicted+len(predicted), quality.Right+right
	}
	quality.Precision, quality.Recall = percent(quality.Right, quality.Predicted), percent(quality.Right, quality.Gold)
	quality.F1, quality.Exact = percent(2*quality.Right, quality.Predicted+quality.Gold), percent(exact, len(gold))
	for _, gap := range gaps {
		quality.CalibrationError += math.Abs(gap) / float64(max(1, quality.Predicted))
	}
	return quality, nil
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(1, whole)) }

func (f Fact) undirected(symmetric []string) Fact {
	if f.Head > f.Tail && slices.Contains(symmetric, f.Relation) {
		f.Head, f.Tail = f.Tail, f.Head
	}
	return f
}

// matcher finds the gold entity that has a mention with an argument's span or, failing that, with its name as text.
// An argument that matches none stands for itself.
func (g Gold) matcher() func(schemas.Argument) string {
	index := schemas.NewCodePoints(g.Text)
	bySpan, byText := map[[2]int64]string{}, map[string]string{}
	for i, entity := range slices.Backward(g.Entities) { // the first mention wins
		id := entity.ID
		if id == "" {
			id = "\x00" + strconv.Itoa(i)
		}
		bySpan[[2]int64{int64(entity.Start), int64(entity.End)}] = id
		byText[g.Text[index.Byte(entity.Start):index.Byte(entity.End)]] = id
	}
	return func(argument schemas.Argument) string {
		if id, ok := bySpan[[2]int64{argument.Start, argument.End}]; ok {
			return id
		}
		if id, ok := byText[argument.Name]; ok {
			return id
		}
		return "\x00" + argument.ID
	}
}
