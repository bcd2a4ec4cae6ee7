package review

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"io"
	"strings"
	"text/template"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

//go:embed page
var assets embed.FS

// The order in which the files are joined.
var (
	styles  = []string{"theme.css", "layout.css", "relations.css", "cards.css", "neighbourhood.css"}
	scripts = []string{
		"dom.js", "filters.js", "marks.js", "relations.js", "cards.js", "neighbourhood.js", "download.js",
		"keyboard.js", "main.js",
	}
)

// render uses text/template, because the policy's hashes are of the exact bytes. Users' text is in the JSON alone,
// where < is escaped, so that nothing can end its element.
func render(w io.Writer, data pageData) error {
	page, err := template.ParseFS(assets, "page/page.html")
	if err != nil {
		return err
	}
	style, err := join(styles)
	if err != nil {
		return err
	}
	script, err := join(scripts)
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(data, jsontext.EscapeForHTML(true), jsontext.AllowInvalidUTF8(true))
	if err != nil {
		return err
	}
	policy := fmt.Sprintf("default-src 'none'; style-src '%s'; script-src '%s'; img-src data:; base-uri 'none'; "+
		"form-action 'none'; require-trusted-types-for 'script'", digest(style), digest(script))
	return page.Execute(w, map[string]string{"Policy": policy, "Style": style, "Script": script, "Data": string(encoded)})
}

// join drops the carriage returns of a checkout on Windows, as a browser does before it checks a hash.
func join(names []string) (string, error) {
	var joined strings.Builder
	for _, name := range names {
		text, err := assets.ReadFile("page/" + name)
		if err != nil {
			return "", err
		}
		joined.WriteString("\n" + strings.ReplaceAll(string(text), "\r", ""))
	}
	return joined.String(), nil
}

func digest(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "sha256-" + base64.StdEncoding.EncodeToString(sum[:])
}
