package release

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"triplemill/tests/harness"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	yamlBlock  = regexp.MustCompile("(?s)```yaml\n((?:#[^\n]*\n)?relations:.*?)```")
	// The tutorials' own tests run the commands that need a broker or a database.
	elsewhere = regexp.MustCompile(`neo4j|--brokers|deploy/local|^make |^go |Downloads`)
)

// samples writes the files that the manual's commands take for granted.
const samples = `
import gzip, json, os, pyarrow, pyarrow.fs, pyarrow.parquet
text = "Marie Curie was born in Warsaw."
line = (json.dumps({"id": "curie", "text": text}) + "\n").encode()
os.makedirs("archive/2024")
for name in "news.jsonl", "records.jsonl", "archive/2024/a.jsonl.gz":
    (gzip.open if name.endswith("gz") else open)(name, "wb").write(line)
pyarrow.parquet.write_table(pyarrow.table({"text": [text]}), "news.parquet")
pyarrow.parquet.write_table(pyarrow.table({"body": [text], "meta": [{"id": 1}]}), "articles.parquet")
s3 = pyarrow.fs.S3FileSystem(endpoint_override=os.environ["AWS_ENDPOINT_URL"], region="us-east-1", anonymous=True)
for name in "corpus/a.jsonl", "2024/a.jsonl":
    with s3.open_output_stream(os.environ["BUCKET"].removeprefix("s3://") + name) as file:
        file.write(line)
`

func TestTheManualsCommandsRun(t *testing.T) {
	firstRelations := yamlBlock.FindStringSubmatch(read(t, harness.Path("docs", "relations.md")))[1]
	for _, page := range []string{"README", "docs/relations", "docs/inputs", "docs/outputs", "docs/batches", "docs/graphs", "docs/review"} {
		t.Run(page, func(t *testing.T) {
			text, bucket, binary := read(t, harness.Path(page+".md")), harness.S3Folder(t), harness.Binary(t)
			t.Chdir(t.TempDir())
			t.Setenv("BUCKET", bucket)
			t.Setenv("PATH", filepath.Dir(binary)+":"+os.Getenv("PATH"))
			harness.Python(t, samples)
			must(t, os.CopyFS("corpus", os.DirFS(harness.Path("examples", "corpus"))))
			must(t, os.Symlink(harness.Path("examples"), "examples"))
			must(t, os.Symlink(filepath.Dir(binary), "bin"))
			relations := firstRelations
			if own := yamlBlock.FindStringSubmatch(text); own != nil {
				relations = own[1]
			}
			must(t, os.WriteFile("relations.yaml", []byte(relations), 0o600))
			script := ""
			for _, block := range shellBlock.FindAllStringSubmatch(text, -1) {
				for line := range strings.Lines(block[1]) {
					if !elsewhere.MatchString(line) {
						script += regexp.MustCompile(`s3://\w+/`).ReplaceAllLiteralString(line, bucket)
					}
				}
			}
			if !strings.Contains(script, "triplemill ") {
				t.Fatal("the page has no command to run")
			}
			if !strings.Contains(script, "-o triples/") {
				script = "triplemill extract corpus/ -o triples/\n" + script
			}
			harness.Output(t, exec.Command("bash", "-euxo", "pipefail", "-c", script))
		})
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages, err := filepath.Glob(harness.Path("docs", "*.md"))
	must(t, err)
	notInAnchor := regexp.MustCompile(`[^\w\n #-]`)
	for _, page := range append(pages, harness.Path("README.md"), harness.Path("CHANGELOG.md")) {
		for _, link := range regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`).FindAllStringSubmatch(read(t, page), -1) {
			target := page
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(page), link[1])
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s: %v", page, err)
			} else if link[2] != "" {
				anchors := strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(read(t, target)), ""), " ", "-")
				if !strings.Contains(anchors, "#-"+link[2]+"\n") {
					t.Errorf("%s: %s has no heading %s", page, target, link[2])
				}
			}
		}
	}
}
