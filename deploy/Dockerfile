# From the repository's root:
#   docker build -f deploy/Dockerfile -t triplemill .
#   docker build -f deploy/Dockerfile -t triplemill:cuda --target cuda .
# Both images run without root, and on a read-only root with a writable /tmp.

FROM golang:1.26-bookworm AS build
ENV GOTOOLCHAIN=auto
WORKDIR /source
COPY go.mod go.sum ./
RUN go mod download
COPY . .
RUN make install PREFIX=/image
RUN mkdir /data

FROM build AS build-cuda
RUN /image/bin/triplemill setup --gpu --dir /image/lib/triplemill

FROM nvidia/cuda:13.0.2-cudnn-runtime-ubuntu24.04 AS cuda
COPY --from=build-cuda /image /usr/local
COPY --from=build --chown=65532:65532 /data /data
# A container that was given no GPU fails, and does not crawl along on the CPU.
ENV XDG_CACHE_HOME=/tmp TRIPLEMILL_DEVICE=cuda
USER 65532:65532
WORKDIR /data
ENTRYPOINT ["triplemill"]

FROM debian:bookworm-slim AS cpu
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/
COPY --from=build /image /usr/local
COPY --from=build --chown=65532:65532 /data /data
ENV XDG_CACHE_HOME=/tmp
USER 65532:65532
WORKDIR /data
ENTRYPOINT ["triplemill"]
