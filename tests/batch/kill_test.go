package batch

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"
	"time"

	"triplemill/connectors/store"
	"triplemill/tests/harness"
)

var (
	kills = flag.Int("kills", 3, "how many times to kill a run, on each store")
	seed  = flag.Uint64("seed", 1, "of the moments at which runs are killed")
)

// mixedCorpus has a file of several ranges, and enough small ones to share parts, with broken records among them.
// It also leaves an undisturbed run in want/.
func mixedCorpus(t *testing.T) workspace {
	w := newWorkspace(t)
	padding := `, "padding": "` + strings.Repeat("x", 100_000) + `"}`
	w.write("corpus/large.jsonl", strings.ReplaceAll(records("large", 20), "}", padding)+"{broken\n")
	for i := range 130 {
		content := records(fmt.Sprint("small", i, "-"), 1+*kills/10)
		if i%50 == 0 {
			content += "{broken\n"
		}
		w.write(fmt.Sprintf("corpus/small/%03d.jsonl", i), content)
	}
	w.ends(0, "is complete", "corpus", "-o", "want/")
	return w
}

// files returns the content of a folder's files, but for those that describe one run or one kind of store.
func (w workspace) files(name string) map[string]string {
	folder, err := store.Open(w.Context(), w.path(name))
	w.ok(err)
	names, err := folder.Names(w.Context(), "")
	w.ok(err)
	files := map[string]string{}
	for _, name := range names {
		if !strings.HasPrefix(name, "_summary") && name != "_probe" && !strings.HasSuffix(name, ".tmp") {
			content, err := folder.Read(w.Context(), name)
			w.ok(err)
			files[name] = string(content)
		}
	}
	return files
}

func (w workspace) equalsUndisturbed(address string) {
	w.Helper()
	got, want := w.files(address), w.files("want")
	for name := range want {
		if got[name] != want[name] {
			w.Errorf("%s%s is not, byte for byte, that of an undisturbed run", address, name)
		}
	}
	if len(got) != len(want) {
		w.Errorf("%s has %d files, want %d", address, len(got), len(want))
	}
}

func (w workspace) partsIn(address string) int {
	folder, err := store.Open(w.Context(), w.path(address))
	w.ok(err)
	names, err := folder.Names(w.Context(), "part-")
	w.ok(err)
	return len(names)
}

// kill starts a run, and kills it a moment after the folder has that many parts. It reports whether it was in time.
func (w workspace) kill(address string, parts int, moment time.Duration) bool {
	command := w.command("corpus", "-o", address, "--threads", "1")
	w.ok(command.Start())
	ended := make(chan error, 1)
	go func() { ended <- command.Wait() }()
	for len(ended) == 0 && w.partsIn(address) < parts {
		time.Sleep(5 * time.Millisecond)
	}
	time.Sleep(moment)
	_ = command.Process.Kill()
	if err := <-ended; command.ProcessState.Exited() {
		w.ok(err)
		return false
	}
	return true
}

func TestKilledRunsAndShardsEndAsAnUndisturbedRun(t *testing.T) {
	w := mixedCorpus(t)
	all := w.partsIn("want/")
	for name, root := range map[string]string{"disk": "", "s3": harness.S3Folder(t)} {
		t.Run("kills on "+name, func(t *testing.T) {
			w, random := workspace{t, w.root, w.binary}, rand.New(rand.NewPCG(*seed, 0))
			// A folder that gets finished all the same is checked, and the kills go on in a new one.
			for done, round := 0, 0; done < *kills; round++ {
				address := fmt.Sprint(root, "killed", round, "/")
				for done < *kills && w.partsIn(address) < all {
					if w.kill(address, w.partsIn(address)+random.IntN(4), time.Duration(random.IntN(10_000))*time.Microsecond) {
						done++
					}
				}
				t.Logf("%d kills so far; %d of %d parts", done, w.partsIn(address), all)
				w.ends(0, "is complete", "corpus", "-o", address)
				w.equalsUndisturbed(address)
			}
		})
		t.Run("four shards and a twin on "+name, func(t *testing.T) {
			w, address := workspace{t, w.root, w.binary}, root+"sharded/"
			var workers []*exec.Cmd
			for _, shard := range []string{"0/4", "1/4", "1/4", "2/4", "3/4"} {
				worker := w.command("corpus", "-o", address, "--shard", shard, "--threads", "1")
				worker.Stderr = t.Output()
				w.ok(worker.Start())
				workers = append(workers, worker)
			}
			for _, worker := range workers {
				w.ok(worker.Wait())
			}
			w.equalsUndisturbed(address)
		})
	}
}
