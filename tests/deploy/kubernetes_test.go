package deploy

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/twmb/franz-go/pkg/kmsg"

	"triplemill/tests/harness"
)

// validate holds each object against Kubernetes' or KEDA's schema, unknown fields included, and prints them by kind.
const validate = `
import json, sys, kubernetes_validate, yaml
from cloudcoil.models.keda.v1alpha1 import ScaledObject
objects = {o["kind"]: o for o in yaml.safe_load_all(sys.argv[1])}
for kind, o in objects.items():
    if kind == "ScaledObject":
        ScaledObject.model_validate(o, extra="forbid")
    else:
        kubernetes_validate.validate(o, "1.33", strict=True)
print(json.dumps(objects))
`

type probe struct{ HTTPGet struct{ Path, Port string } }

type container struct {
	Image string
	Args  []string
	Ports []struct {
		Name          string
		ContainerPort int
	}
	StartupProbe, LivenessProbe, ReadinessProbe probe
	Resources                                   struct{ Limits map[string]string }
	VolumeMounts                                []struct{ Name, MountPath string }
}

type workload struct {
	Completions int
	Template    struct {
		Spec struct{ Containers []container }
	}
}

type manifests struct {
	ConfigMap  struct{ Data map[string]string }
	Deployment struct{ Spec workload }
	CronJob    struct {
		Spec struct{ JobTemplate struct{ Spec workload } }
	}
	ScaledObject struct {
		Spec struct {
			Triggers []struct{ Metadata map[string]string }
		}
	}
}

func render(t *testing.T, name string) (m manifests) {
	t.Helper()
	harness.Make(t, "kustomize")
	text := harness.Output(t, exec.Command(harness.Path(".tools", "kustomize"), "build", harness.Path("deploy", "kubernetes", name)))
	must(t, json.Unmarshal([]byte(harness.Python(t, validate, text)), &m))
	return m
}

// mount writes the ConfigMap's files, and returns where the container has them and where they are.
func (m manifests) mount(t *testing.T, c container) (there, here string) {
	t.Helper()
	here = t.TempDir()
	for name, content := range m.ConfigMap.Data {
		must(t, os.WriteFile(filepath.Join(here, name), []byte(content), 0o444))
	}
	for _, mount := range c.VolumeMounts {
		if mount.Name == "relations" {
			return mount.MountPath, here
		}
	}
	t.Fatal("the relations are not mounted")
	return "", ""
}

const connectToS3 = `
import os, sys, pyarrow.fs, pyarrow.parquet
s3 = pyarrow.fs.S3FileSystem(endpoint_override=os.environ["AWS_ENDPOINT_URL"], region="us-east-1", anonymous=True)
folder = sys.argv[1].removeprefix("s3://").rstrip("/")
`

// births counts the stored triples that say where Marie Curie was born.
func births(t *testing.T, folder string) string {
	t.Helper()
	return strings.TrimSpace(harness.Python(t, connectToS3+`
rows = pyarrow.parquet.read_table(folder, filesystem=s3).to_pylist()
print(sum((r["head_name"], r["relation"], r["tail_name"]) == ("Marie Curie", "born_in", "Warsaw") for r in rows))`, folder))
}

func TestStreamAnswersItsProbesAndCommitsWhereKEDALooks(t *testing.T) {
	t.Parallel()
	m := render(t, "stream")
	c, trigger := m.Deployment.Spec.Template.Spec.Containers[0], m.ScaledObject.Spec.Triggers[0].Metadata
	broker, bucket, metrics, name := harness.Kafka(t), harness.S3Folder(t), harness.FreeAddress(t), newName()
	client := send(t, broker, name)
	there, here := m.mount(t, c)
	stop := start(t, local(t, c.Args,
		"--brokers="+trigger["bootstrapServers"], "--brokers="+broker,
		"--topic="+trigger["topic"], "--topic="+name,
		"--group="+trigger["consumerGroup"], "--group="+name,
		fmt.Sprint("=:", c.Ports[0].ContainerPort), "="+metrics,
		"s3://my-bucket/", bucket, there, here), "TRIPLEMILL_FLUSH=1s")

	for _, p := range []probe{c.StartupProbe, c.LivenessProbe, c.ReadinessProbe} {
		if p.HTTPGet.Port != c.Ports[0].Name {
			t.Errorf("%s is probed on port %q", p.HTTPGet.Path, p.HTTPGet.Port)
		}
		eventually(t, p.HTTPGet.Path, func() bool {
			response, err := http.Get("http://" + metrics + p.HTTPGet.Path)
			return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
		})
	}
	eventually(t, "the lag to reach 0", func() bool {
		request := kmsg.OffsetFetchRequest{Group: name, Topics: []kmsg.OffsetFetchRequestTopic{{Topic: name, Partitions: []int32{0}}}}
		response, err := request.RequestWith(t.Context(), client)
		return err == nil && len(response.Topics) == 1 && response.Topics[0].Partitions[0].Offset == 1
	})
	stop()
	if got := births(t, bucket+"triples/"); got != "1" {
		t.Errorf("the document's triple is stored %s times", got)
	}

	gpu := render(t, "stream-gpu").Deployment.Spec.Template.Spec.Containers
	if len(gpu) != 1 || !slices.Equal(gpu[0].Args, c.Args) || gpu[0].Image != "triplemill:cuda" || gpu[0].Resources.Limits["nvidia.com/gpu"] != "1" {
		t.Errorf("the GPU variant is not the same command with a GPU: %+v", gpu)
	}
}

func TestNightlyJobsIndexesCoverTheCorpusOnce(t *testing.T) {
	t.Parallel()
	m := render(t, "nightly")
	job := m.CronJob.Spec.JobTemplate.Spec
	c, bucket := job.Template.Spec.Containers[0], harness.S3Folder(t)
	harness.Python(t, connectToS3+`
for i in range(12):
    with s3.open_output_stream(f"{folder}/corpus/{i}.txt") as file:
        file.write(b"Marie Curie was born in Warsaw.")`, bucket)
	there, here := m.mount(t, c)
	for i := range job.Completions {
		command := exec.Command(harness.Binary(t), local(t, c.Args, "s3://my-bucket/", bucket, there, here)...)
		command.Env = append(os.Environ(), "JOB_COMPLETION_INDEX="+strconv.Itoa(i))
		harness.Output(t, command)
	}
	harness.Python(t, connectToS3+`s3.open_input_file(folder + "/_SUCCESS")`, bucket+"nightly/")
	if got := births(t, bucket+"nightly/"); got != "12" {
		t.Errorf("12 documents gave %s triples", got)
	}
}
