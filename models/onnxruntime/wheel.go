package onnxruntime

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"

	"golang.org/x/net/html"
)

// A wheel is one of Microsoft's files on PyPI. Any Python version's wheel holds the same library.
type wheel struct {
	project, tag, sha256 string
}

// wheels is keyed by project, system and architecture.
var wheels = map[string]struct{ tag, sha256 string }{
	"onnxruntime linux/amd64":     {"manylinux_2_28_x86_64", "1f3dea47f2f0e5117c2404cea7d21fd253ae7836a3bf167a501cdfbb2600d536"},
	"onnxruntime linux/arm64":     {"manylinux_2_28_aarch64", "0b9a492176886992e0e875f06bc0367e333f5fff11711a2d642e18b02f3009cc"},
	"onnxruntime darwin/arm64":    {"macosx_14_0_arm64", "96dd2564b10ea7153ad9c207e7cd8e5917cb3ba521e0e0a62ac03486fdc8d56c"},
	"onnxruntime-gpu linux/amd64": {"manylinux_2_28_x86_64", "05d548956197b9d01f59b625de740e0d6be3593f874e241a12dc0362650ecdf7"},
	"onnxruntime-gpu linux/arm64": {"manylinux_2_34_aarch64", "a0f1725c5a6d1ef82d63498b5ebc25e2c90c9560e91dc76db9be4a49162d4d33"},
}

func projectName(gpu bool) string {
	if gpu {
		return "onnxruntime-gpu"
	}
	return "onnxruntime"
}

func wheelFor(gpu bool, platform string) (wheel, error) {
	project := projectName(gpu)
	pin, ok := wheels[project+" "+platform]
	if !ok {
		return wheel{}, fmt.Errorf("there is no %s %s for %s; build the library from its source and set %s to its path",
			project, Version, platform, Variable)
	}
	return wheel{project, pin.tag, pin.sha256}, nil
}

func (w wheel) name() string {
	return fmt.Sprintf("%s-%s-cp312-cp312-%s.whl", strings.ReplaceAll(w.project, "-", "_"), Version, w.tag)
}

// download copies the wheel from the user's package index, and fails unless it is the pinned file.
func (w wheel) download(ctx context.Context, to io.Writer) (size int64, err error) {
	link, err := w.locate(ctx)
	if err != nil {
		return 0, err
	}
	response, err := get(ctx, link)
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	hash := sha256.New()
	if size, err = io.Copy(io.MultiWriter(to, hash), response.Body); err != nil {
		return 0, err
	}
	if sum := hex.EncodeToString(hash.Sum(nil)); sum != w.sha256 {
		return 0, fmt.Errorf("its SHA-256 is %s, not the pinned %s", sum, w.sha256)
	}
	return size, nil
}

// locate finds the wheel's link on its project's page of a PEP 503 index.
func (w wheel) locate(ctx context.Context) (*url.URL, error) {
	index, err := url.Parse(cmp.Or(os.Getenv("PIP_INDEX_URL"), "https://pypi.org/simple"))
	if err != nil {
		return nil, errors.New("PIP_INDEX_URL is not a URL") // the parser's message would repeat a password
	}
	response, err := get(ctx, index.JoinPath(w.project+"/"))
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	page, err := html.Parse(response.Body)
	if err != nil {
		return nil, err
	}
	for node := range page.Descendants() {
		for _, attribute := range node.Attr {
			if attribute.Key != "href" {
				continue
			}
			link, err := response.Request.URL.Parse(attribute.Val)
			if err != nil || path.Base(link.Path) != w.name() {
				continue
			}
			if link.Scheme == index.Scheme && link.Host == index.Host {
				link.User = index.User
			}
			return link, nil
		}
	}
	return nil, fmt.Errorf("the index at %s does not list it", index.Host)
}

// get keeps an index's credentials, which may be a token in the user's place, out of its errors.
func get(ctx context.Context, address *url.URL) (*http.Response, error) {
	public := *address
	public.User, public.Fragment = nil, ""
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, public.String(), nil)
	if err != nil {
		return nil, err
	}
	if address.User != nil {
		password, _ := address.User.Password()
		request.SetBasicAuth(address.User.Username(), password)
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	if response.StatusCode != http.StatusOK {
		response.Body.Close()
		return nil, fmt.Errorf("%s answered %s", &public, response.Status)
	}
	return response, nil
}
