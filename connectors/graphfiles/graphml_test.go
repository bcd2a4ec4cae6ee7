package graphfiles

import (
	"encoding/xml"
	"strings"
	"testing"

	"triplemill/graph"
)

func TestGraphMLKeepsATerminalsControlsAsReferences(t *testing.T) {
	const name = "<é\u009b2J\x7f\u0085>"
	var out strings.Builder
	if err := WriteGraphML(&out, &graph.Graph{Entities: []graph.Entity{{ID: name, Name: name}}}); err != nil {
		t.Fatal(err)
	}
	if strings.ContainsAny(out.String(), "\u009b\x7f\u0085") {
		t.Errorf("raw controls in %q", out.String())
	}
	var read struct {
		Data []string `xml:"graph>node>data"`
	}
	if err := xml.Unmarshal([]byte(out.String()), &read); err != nil || read.Data[0] != name {
		t.Errorf("read back %q, %v", read.Data, err)
	}
}
