# No --platform=$BUILDPLATFORM: Docker's legacy builder rejects it, and users'
# runners build this file. A release builds for arm64 under emulation instead.
FROM docker.io/library/golang:1.26-alpine AS build
ARG VERSION=dev
WORKDIR /src
COPY . .
# No `go mod download`: it would fetch the tests' modules too, and a runner
# keeps no layer for the next job.
RUN CGO_ENABLED=0 go build -trimpath -ldflags "-s -w -X main.version=$VERSION" -o /tail-issues .

# No USER: a container action needs root to write the runner's output files.
FROM scratch
COPY --from=build /etc/ssl/certs/ca-certificates.crt /etc/ssl/certs/ca-certificates.crt
COPY --from=build /tail-issues /tail-issues
# Exec form, so that the runner's signals reach the binary.
ENTRYPOINT ["/tail-issues"]
