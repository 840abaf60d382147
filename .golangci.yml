version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - errorlint
    - gocritic
    - misspell
    - modernize
    - nilerr
    - revive
    - unconvert
    - unparam
  settings:
    misspell:
      ignore-rules:
        - adelie
formatters:
  enable:
    - gofmt
