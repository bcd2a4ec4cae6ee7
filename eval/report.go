package eval

import (
	"cmp"
	_ "embed"
	"html/template"
	"io"
	"math"
	"slices"
)

//go:embed report.html
var reportPage string

// mostMapped is the most relations in a heat map, whose cells grow with their square.
const mostMapped = 100

// A Report is a page about one run of eval.
type Report struct {
	Data, Model string
	Sections    []Section
}

// A Section is about one test.
type Section struct {
	Title, Summary string
	Confusion      *Confusion
}

// Write writes one HTML page, which has no script and needs no network.
func (r Report) Write(w io.Writer) error {
	page, err := template.New("report").Funcs(template.FuncMap{"tabulate": tabulate}).Parse(reportPage)
	if err != nil {
		return err
	}
	return page.Execute(w, r)
}

// A table is a Confusion as the page shows it.
type table struct {
	Triples   bool
	Relations []relationRow // the weakest first
	Columns   []label
	Rows      []heatRow
	Unmapped  int
}

type relationRow struct {
	index                    int
	Name, MistakenFor        string
	Wanted, Predicted, Right int
	Mistakes                 int
	Precision, Recall, Merit float64 // Merit is the accuracy in episodes, or else F1
}

type label struct {
	Name     string
	Relation bool
}

type heatRow struct {
	label
	Cells []heatCell
}

type heatCell struct {
	Got          string
	Count, Level int // the level is from 0 to 8
	Share        float64
	Right        bool
}

func tabulate(c *Confusion) table {
	t := table{Triples: c.predicted != nil, Relations: c.byRelation()}
	mapped := slices.Clone(t.Relations)
	slices.SortStableFunc(mapped, func(a, b relationRow) int { return cmp.Compare(b.Wanted+b.Predicted, a.Wanted+a.Predicted) })
	mapped = mapped[:min(len(mapped), mostMapped)]
	slices.SortFunc(mapped, func(a, b relationRow) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.index-b.index) })
	t.Unmapped = len(t.Relations) - len(mapped)

	var rows, columns []int
	for _, relation := range mapped {
		rows = append(rows, relation.index)
	}
	if columns = slices.Clone(rows); t.Triples {
		rows, columns = append(rows, none), append(columns, reversed, none)
	}
	totals := map[int]int{}
	for result, count := range c.cells {
		totals[result.wanted] += count
	}
	for _, got := range columns {
		t.Columns = append(t.Columns, c.label(got))
	}
	for _, wanted := range rows {
		row := heatRow{label: c.label(wanted)}
		for _, got := range columns {
			count := c.cells[outcome{wanted, got}]
			share := percent(count, totals[wanted])
			// The root makes the few percent of a confusion visible beside the diagonal.
			row.Cells = append(row.Cells, heatCell{c.label(got).Name, count, int(math.Ceil(0.8 * math.Sqrt(share))), share, wanted == got})
		}
		t.Rows = append(t.Rows, row)
	}
	return t
}

func (c *Confusion) label(index int) label {
	switch index {
	case none:
		return label{Name: "no triple"}
	case reversed:
		return label{Name: "reversed"}
	default:
		return label{c.names[index], true}
	}
}

func (c *Confusion) byRelation() []relationRow {
	rows, mistaken := make([]relationRow, len(c.names)), make([]int, len(c.names))
	for result, count := range c.cells {
		if result.wanted == none {
			continue
		}
		row := &rows[result.wanted]
		row.Wanted += count
		if result.got == result.wanted {
			row.Right = count
		} else if result.got != none && cmp.Or(count-row.Mistakes, mistaken[result.wanted]-result.got) > 0 {
			row.Mistakes, row.MistakenFor, mistaken[result.wanted] = count, c.label(result.got).Name, result.got
		}
	}
	for i := range rows {
		row := &rows[i]
		row.index, row.Name, row.Predicted = i, c.names[i], c.predicted[i]
		row.Precision, row.Recall = percent(row.Right, row.Predicted), percent(row.Right, row.Wanted)
		if row.Merit = row.Recall; c.predicted != nil {
			row.Merit = percent(2*row.Right, row.Predicted+row.Wanted)
		}
	}
	rows = slices.DeleteFunc(rows, func(row relationRow) bool { return row.Wanted+row.Predicted == 0 })
	slices.SortStableFunc(rows, func(a, b relationRow) int { return cmp.Or(cmp.Compare(a.Merit, b.Merit), cmp.Compare(a.Name, b.Name)) })
	return rows
}
