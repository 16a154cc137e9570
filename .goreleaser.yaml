# The binaries of a release. The image is built from the Dockerfile, in
# .github/workflows/release.yml.
version: 2
project_name: tail-issues

builds:
  - env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]

checksum:
  name_template: checksums.txt

release:
  # Named here so that `goreleaser check` passes in a clone with no remote.
  github:
    owner: '{{ envOrDefault "GITHUB_REPOSITORY_OWNER" "owner" }}'
    name: tail-issues
  prerelease: auto
  # Lets a job that failed halfway through its uploads run again.
  replace_existing_artifacts: true
