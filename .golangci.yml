version: "2"

run:
  timeout: 15m

linters:
  default: standard
  enable:
    - asasalint
    - bidichk
    - bodyclose
    - copyloopvar
    - durationcheck
    - errname
    - errorlint
    - exhaustive
    - exptostd
    - gocheckcompilerdirectives
    - gocognit
    - gocritic
    - intrange
    - makezero
    - mirror
    - misspell
    - modernize
    - nakedret
    - nilerr
    - nilnesserr
    - nilnil
    - nolintlint
    - predeclared
    - reassign
    - revive
    - thelper
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
    - wastedassign
  settings:
    errcheck:
      check-type-assertions: true
    exhaustive:
      # A switch on a variant or a status must name each, as a default would hide a new one.
      # These types are not enumerations, or will never grow.
      ignore-enum-types: '\.(Bitboard|Kind|kind|role|weight)$'
    gocognit:
      min-complexity: 30
    misspell:
      # With no locale both spellings pass: ours is British, the standard library's is not.
      mode: restricted
    nolintlint:
      require-explanation: true
      require-specific: true
    thelper:
      test: { begin: false }
      benchmark: { begin: false }
      tb: { name: false, begin: false }
  exclusions:
    generated: strict
    presets:
      # Errors from Close, Flush and printing, where nothing could be done about them.
      - std-error-handling

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable:
    - gofmt
    - goimports
  settings:
    goimports:
      local-prefixes:
        - github.com/dchess/dchess
