version: 2
project_name: waxpack

before:
  hooks:
    - scripts/third-party-licences THIRD-PARTY.txt

builds:
  - main: ./cmd/waxpack
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.release=v{{ .Version }}"]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    wrap_in_directory: true
    files: [README.md, LICENSE, THIRD-PARTY.txt, docs/*.*, docs/reference/*, schemas/*.schema.json]

checksum:
  name_template: checksums.txt

release:
  github:
    owner: waxpack
    name: waxpack
  draft: true
